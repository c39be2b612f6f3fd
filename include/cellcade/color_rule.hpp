#pragma once

#include <cellcade/color.hpp>
#include <cellcade/geometry.hpp>

#include <optional>
#include <span>

namespace cellcade {

/// Conditional formatting: the fill that a cell's number gives it. Text and empty cells meet no rule.
struct ColorRule {
    enum class Kind : std::uint8_t {
        Interval, ///< Numbers from `low` to `high`, both included, get `low.fill`.
        Scale,    ///< Every number gets a blend of the stops on either side of it, or the fill of the nearer end.
    };

    struct Stop {
        double value = 0;
        Color fill = Color::None;
    };

    Kind kind = Kind::Interval;
    Range range;
    Stop low;
    std::optional<Stop> middle;
    Stop high;

    static ColorRule equal(Range range, double value, Color fill) { return between(range, value, value, fill); }
    /// Either end may be infinite.
    static ColorRule between(Range range, double least, double most, Color fill);
    /// The stops' values must rise. A scale blends palette colours as they are in the light theme.
    static ColorRule scale(Range range, Stop low, Stop high);
    static ColorRule scale(Range range, Stop low, Stop middle, Stop high);

    bool matches(Point cell, double value) const;
    /// `value` must match.
    Color fillFor(double value) const;
};

/// Null if no rule matches.
const ColorRule* firstMatch(std::span<const ColorRule> rules, Point cell, double value);

} // namespace cellcade
