#pragma once

#include "pacman/rules/world.hpp"
#include "walls.hpp"

#include <cellcade/sprite.hpp>

namespace pacman {

/// All that the pictures are made from.
struct Art {
    cellcade::SpriteSet sprites;
    /// For each of the mazes.
    std::vector<std::vector<WallRun>> walls;

    cellcade::Color colorOf(GhostName name) const;
};

/// Made once, and shared by every game.
const Art& loadArt(cellcade::Resources& resources);

} // namespace pacman
