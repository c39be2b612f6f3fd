#pragma once

#include "sudoku/puzzle.hpp"

#include <functional>
#include <span>
#include <vector>

namespace sudoku {

struct Solutions {
    /// How many there are, up to the limit asked for. Givens that clash make it 0.
    std::uint64_t count = 0;
    /// One of them, if there is any. The same call gives the same one on every processor.
    Puzzle first{};
};

/// Asked after every millisecond or so of search. Once it says true the search ends, and its results mean nothing.
using Cancelled = std::function<bool()>;

/// Counts the solutions of one puzzle up to `limit`, which is at least 1. The default tells none, one and several
/// apart.
Solutions solve(const Puzzle& puzzle, std::uint64_t limit = 2, const Cancelled& cancelled = {});

/// The same for many puzzles, in their order. They share the vector lanes, so this is faster than a call for each,
/// by about ten times for easy ones.
std::vector<Solutions> solveAll(std::span<const Puzzle> puzzles, std::uint64_t limit = 2,
                                const Cancelled& cancelled = {});

} // namespace sudoku
