#pragma once

#include "sudoku/rating/generator.hpp"

/// Arto Inkala's puzzle of 2012, which no chain without nesting gets into.
inline const sudoku::Puzzle hardestPuzzle =
    *sudoku::fromText("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");

inline sudoku::Puzzle puzzleOf(sudoku::Level level, std::uint64_t seed = 1) {
    cellcade::Random random(seed);
    return generate(level, sudoku::Symmetry::HalfTurn, random)->puzzle;
}
