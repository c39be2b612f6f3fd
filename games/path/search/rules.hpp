#pragma once

#include <cellcade/grid.hpp>

#include <array>
#include <cstdint>
#include <cstdlib>

namespace path {

using cellcade::Point;
using cellcade::Range;
using cellcade::Size;

/// For each cell, how many times the usual cost it takes to step into it, or 0 for a wall.
using Weights = cellcade::Grid<std::uint8_t>;
inline constexpr int heaviest = 99;

/// Costs are whole numbers, so that equal paths tie exactly and sums never drift.
using Cost = std::int64_t;
/// More than any path costs, and small enough to add one to.
inline constexpr Cost unreached = Cost{1} << 62;

/// What a step costs on plain ground.
struct Metric {
    Cost straight;
    Cost diagonal;

    /// The cost of the best path that nothing obstructs.
    Cost between(Point from, Point to) const {
        const int across = std::abs(to.x - from.x);
        const int down = std::abs(to.y - from.y);
        // Taking both the greater and the lesser would compile to a branch that cannot be predicted.
        return (across + down) * straight + std::min(across, down) * (diagonal - 2 * straight);
    }
    /// A cost as a number of straight steps.
    double length(Cost cost) const { return static_cast<double>(cost) / static_cast<double>(straight); }

    bool operator==(const Metric&) const = default;
};

inline constexpr Metric tenAndFourteen{10, 14};
/// A convergent of √2. It ranks two paths just as √2 does unless their diagonal steps, counted by weight, differ by
/// more than its denominator, and no best path on the largest map has that many.
inline constexpr Metric rootTwo{1'311'738'121, 1'855'077'841};

enum class Moves : std::uint8_t {
    Four,
    Eight,         ///< A diagonal step needs both cells beside it to be open.
    CuttingCorners ///< It needs one of them: nothing squeezes between two walls.
};

struct Rules {
    Metric metric = rootTwo;
    Moves moves = Moves::Eight;

    bool operator==(const Rules&) const = default;
};

/// An index into `ways`. The diagonal 4 + N lies between the straight way N and the next one clockwise.
using Way = unsigned;
inline constexpr std::array<Point, 8> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
inline constexpr Way straightWays = 4;
/// The way by which a search arrives at its start.
inline constexpr Way noWay = 8;

/// The step that leads from one cell towards another, diagonally if they share no row or column.
constexpr Point stepTowards(Point from, Point to) {
    const auto sign = [](int number) { return static_cast<int>(number > 0) - static_cast<int>(number < 0); };
    return {sign(to.x - from.x), sign(to.y - from.y)};
}

struct Query {
    Point start;
    Point end;

    bool operator==(const Query&) const = default;
};

} // namespace path
