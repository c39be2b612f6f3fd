#include "walls.hpp"

#include <cellcade/grid.hpp>

#include <algorithm>

namespace pacman {
namespace {

/// 1 in a wall and 0 outside, or a sum of those.
using Plane = cellcade::Grid<std::uint8_t>;

template <class ValueAt>
Plane planeOf(ValueAt valueAt) {
    Plane plane(screenPixels);
    for (int y = 0; y < plane.height(); ++y) {
        for (int x = 0; x < plane.width(); ++x) {
            plane[{x, y}] = valueAt(Point{x, y});
        }
    }
    return plane;
}

int valueOrZero(const Plane& plane, Point pixel) {
    return plane.contains(pixel) ? plane[pixel] : 0;
}

/// Walls stand half a tile back from each corridor, because those who walk there are wider than a tile.
Plane squareWalls(const Maze& maze) {
    constexpr int back = tileSize / 2;
    constexpr std::array<Point, 4> corners{{{-back, -back}, {back, -back}, {-back, back}, {back, back}}};
    return planeOf([&](Point pixel) {
        return mazeTiles.contains(tileOf(pixel)) && maze.at(tileOf(pixel)) == Tile::Wall &&
               std::ranges::none_of(corners, [&](Point corner) { return maze.isCorridor(tileOf(pixel + corner)); });
    });
}

/// A vote among each pixel's neighbours leaves straight edges alone, and rounds corners both inward and outward.
Plane rounded(const Plane& walls) {
    constexpr int reach = 3;
    // Of 49. Either takes three pixels off a corner.
    constexpr int votesToStay = 24;
    constexpr int votesToJoin = 26;
    const auto sumAlong = [](const Plane& plane, Point pixel, Point step) {
        int sum = 0;
        for (int offset = -reach; offset <= reach; ++offset) {
            sum += valueOrZero(plane, pixel + step * offset);
        }
        return sum;
    };
    const Plane rowSums = planeOf([&](Point pixel) { return sumAlong(walls, pixel, {1, 0}); });
    return planeOf([&](Point pixel) {
        return sumAlong(rowSums, pixel, {0, 1}) >= (walls[pixel] == 1 ? votesToStay : votesToJoin);
    });
}

/// 0 outside a wall, 1 on its outline, and so on up to `layerCount`.
Plane depthsIn(const Plane& walls) {
    Plane depths = walls;
    for (int layer = 1; layer < layerCount; ++layer) {
        depths = planeOf([&](Point pixel) {
            const auto isAsDeep = [&](Point step) { return valueOrZero(depths, pixel + step) == layer; };
            return depths[pixel] == layer && std::ranges::all_of(unitSteps, isAsDeep) ? layer + 1 : depths[pixel];
        });
    }
    return depths;
}

} // namespace

std::vector<WallRun> traceWalls(const Maze& maze) {
    const Plane depths = depthsIn(rounded(squareWalls(maze)));
    std::vector<WallRun> runs;
    for (int y = 0; y < depths.height(); ++y) {
        for (int x = 0; x < depths.width(); ++x) {
            const int depth = depths[{x, y}];
            if (depth > 0 && depth == valueOrZero(depths, {x - 1, y})) {
                ++runs.back().pixels.width;
            } else if (depth > 0) {
                runs.push_back({{x, y}, static_cast<Layer>(depth - 1)});
            }
        }
    }
    return runs;
}

} // namespace pacman
