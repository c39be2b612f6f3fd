#pragma once

#include "sudoku/puzzle.hpp"

#include <cellcade/random.hpp>

namespace sudoku {

/// The same puzzle in disguise: its digits renamed, its lines, bands and stacks reordered, and perhaps transposed.
Puzzle shuffled(const Puzzle& puzzle, cellcade::Random& random);

} // namespace sudoku
