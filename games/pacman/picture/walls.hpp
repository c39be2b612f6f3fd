#pragma once

#include "pacman/rules/maze.hpp"

#include <vector>

namespace pacman {

/// From the outside of a wall inwards.
enum class Layer : std::uint8_t { Outline, Band, Middle };
inline constexpr int layerCount = 3;

/// Neighbouring pixels of one row and one layer.
struct WallRun {
    Range pixels;
    Layer layer = Layer::Outline;
};

/// The picture of a maze's walls, with rounded corners and without colours.
std::vector<WallRun> traceWalls(const Maze& maze);

} // namespace pacman
