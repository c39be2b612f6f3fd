#pragma once

#include "pacman/rules/world.hpp"
#include "walls.hpp"

#include <cellcade/sprite.hpp>

namespace pacman {

inline constexpr const char* spritesAsset = "sprites.txt";

/// All that the pictures are made from. Every name is looked up here, so that painting cannot fail.
struct Art {
    using Color = cellcade::Color;
    using Sprite = cellcade::Sprite;

    struct Scheme {
        std::array<Color, layerCount> wall;
        Color dot;
    };

    struct GhostLook {
        Color skin;
        Color tint;
        Sprite face;
    };

    std::vector<Color> palette;
    Color night, white, muted, yellow, red, green, blue, peach, door;
    std::vector<Scheme> schemes; ///< By Level::scheme.

    std::array<Sprite, 3> heroine; ///< With her mouth shut, ajar and wide.
    std::array<Sprite, 3> bursts;
    std::array<Sprite, 2> ghostBodies;
    Sprite frightenedFace, dot, energizer;
    std::vector<GhostLook> ghosts; ///< By GhostName.
    std::vector<Sprite> eyes;      ///< By Direction.
    std::vector<Sprite> fruits;    ///< By FruitKind.

    std::vector<std::vector<WallRun>> walls; ///< By Level::maze.

    /// Throws Error if the set lacks a colour or a sprite.
    Art(const cellcade::SpriteSet& set, const Mazes& mazes);
};

/// Made once, and shared by every game.
const Art& loadArt(cellcade::Resources& resources);

} // namespace pacman
