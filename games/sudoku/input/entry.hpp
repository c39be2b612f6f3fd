#pragma once

#include "sudoku/puzzle.hpp"

#include <cstdint>
#include <string>

namespace sudoku {

/// A puzzle that was read, or the place of one that could not be.
struct Entry {
    Puzzle puzzle{};
    /// Where it starts, or where the fault is, counting from 1.
    std::int64_t line = 0;
    /// Empty for a puzzle. Otherwise the line and the cause: "line 7: 80 cells, where a puzzle has 81".
    std::string error;

    static Entry fault(std::int64_t line, const std::string& cause) {
        return {.line = line, .error = "line " + std::to_string(line) + ": " + cause};
    }
};

} // namespace sudoku
