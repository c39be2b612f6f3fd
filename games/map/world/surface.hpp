#pragma once

#include "map/world/terrain.hpp"

#include <cmath>

namespace map {

enum class Wrap : std::uint8_t { EastWest, Both, None };

/// A rectangle of cells, and which of its edges join.
struct Surface {
    Size size;
    Wrap wrap = Wrap::EastWest;

    bool wrapsX() const { return wrap != Wrap::None; }
    bool wrapsY() const { return wrap == Wrap::Both; }

    int column(int x) const { return fold(x, size.width, wrapsX()); }
    int row(int y) const { return fold(y, size.height, wrapsY()); }
    /// The cell at any place: round a joined edge, or else the nearest inside.
    Point at(Point place) const { return {column(place.x), row(place.y)}; }
    /// Whether `place` is inside, or past an edge that joins.
    bool reaches(Point place) const {
        return (wrapsX() || column(place.x) == place.x) && (wrapsY() || row(place.y) == place.y);
    }

    /// The side of a square of the same area, in cells. Features are measured in it, so that they grow with the map.
    float span() const { return std::sqrt(static_cast<float>(size.area())); }
    /// From 0 at the equator to 1 at either pole.
    float latitude(int y) const { return std::abs(static_cast<float>(2 * y + 1) / size.height - 1); }

private:
    static int fold(int index, int count, bool wraps) {
        if (index >= 0 && index < count) {
            return index;
        }
        return wraps ? (index % count + count) % count : std::clamp(index, 0, count - 1);
    }
};

inline constexpr std::array<Point, 4> sides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
inline constexpr std::array<Point, 8> sidesAndCorners{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// How many of the cells at `offsets` from `cell` pass `test`. There are none past an edge that does not join.
template <class Offsets, class Test>
int countAround(const Surface& surface, Point cell, const Offsets& offsets, Test test) {
    const bool inner = Range{1, 1, surface.size.width - 2, surface.size.height - 2}.contains(cell);
    int count = 0;
    for (const Point offset : offsets) {
        const Point place = cell + offset;
        count += static_cast<int>(inner ? test(place) : surface.reaches(place) && test(surface.at(place)));
    }
    return count;
}

} // namespace map
