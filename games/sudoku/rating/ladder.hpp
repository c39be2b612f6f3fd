#pragma once

#include "sudoku/techniques/techniques.hpp"

#include <span>
#include <string_view>

namespace sudoku {

/// Above any rating that a puzzle gets.
inline constexpr Rating noCeiling = 999;

struct Technique {
    /// Of its simplest case.
    Rating rating;
    std::string_view name;
    Found (*find)(const Board&);
    /// What to look for, in one sentence that gives nothing away.
    std::string_view idea;
};

/// The techniques in the order that they are tried, easiest first. Nested chains come after them all.
std::span<const Technique> ladder();

/// The easiest step, with its name and rating. With no ceiling, every board that has one solution and an empty cell has
/// one. Gives nothing once cancelled.
Found findStep(const Board& board, const Cancelled& cancelled = {}, Rating ceiling = noCeiling);

/// The first step on the way to the next digit. It passes over easier removals that this digit can do without, which
/// someone who keeps no candidates would have to carry in their head for nothing.
Found findNeededStep(const Board& board, const Cancelled& cancelled = {});

/// The Technique::idea for a Step::technique.
std::string_view ideaOf(std::string_view technique);

} // namespace sudoku
