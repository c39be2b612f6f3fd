#pragma once

#include "sudoku/rating/rater.hpp"

#include <cellcade/random.hpp>

namespace sudoku {

/// Of the pattern of givens.
enum class Symmetry : std::uint8_t { HalfTurn, QuarterTurn, Mirror, Flip, Diagonal, None };

/// By Symmetry.
inline constexpr std::array<std::string_view, 6> symmetryNames{"half-turn", "quarter-turn", "mirror",
                                                               "flip",      "diagonal",     "none"};

/// `name` must be one of `symmetryNames`.
Symmetry symmetryNamed(std::string_view name);

/// The cell and its images, which are givens or blanks together.
Cells orbitOf(int cell, Symmetry symmetry);

Puzzle randomGrid(cellcade::Random& random);

struct GradedPuzzle {
    Puzzle puzzle{};
    Grade grade;
};

/// A puzzle with one solution, of the level if one is given. Gives nothing only once cancelled.
std::optional<GradedPuzzle> generate(std::optional<Level> level, Symmetry symmetry, cellcade::Random& random,
                                     const Cancelled& cancelled = {});

} // namespace sudoku
