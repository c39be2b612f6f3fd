#pragma once

#include "sudoku/rating/ladder.hpp"

namespace sudoku {

enum class Level : std::uint8_t { Easy, Medium, Hard, Expert, Extreme };

/// By Level.
inline constexpr std::array<std::string_view, 5> levelNames{"easy", "medium", "hard", "expert", "extreme"};
/// By Level, the highest rating that each takes in.
inline constexpr std::array<Rating, 5> levelCeilings{15, 30, 53, 74, noCeiling};

std::string_view nameOf(Level level);
/// `name` must be one of `levelNames`.
Level levelNamed(std::string_view name);

/// A puzzle is as hard as the hardest step on its easiest path.
struct Grade {
    Rating rating = 0;
    /// The first technique to reach that rating. A full grid needs none.
    std::string technique;

    Level level() const;
};

// The puzzle given to these must have exactly one solution.

/// Gives nothing if the puzzle is harder than `ceiling`, or once cancelled.
std::optional<Grade> rate(const Puzzle& puzzle, const Cancelled& cancelled = {}, Rating ceiling = noCeiling);

/// The steps that fill the grid; fewer once cancelled.
std::vector<Step> explain(const Puzzle& puzzle, const Cancelled& cancelled = {});

} // namespace sudoku
