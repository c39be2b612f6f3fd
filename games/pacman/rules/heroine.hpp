#pragma once

#include "maze.hpp"

namespace pacman {

/// Ms. Pac-Man, and how she moves.
struct Heroine {
    /// Pixels to one opening and closing of her mouth.
    static constexpr int chewPixels = 8;
    static constexpr int longestHalt = 3;

    Point position = heroineStart;
    Direction facing = Direction::Left;
    /// The last direction asked for. She takes it as soon as the maze allows.
    Direction wanted = Direction::Left;
    Stride stride;
    int haltTicks = 0; ///< She stands still to swallow.
    int chew = 0;

    Point tile() const { return tileOf(position); }

    /// Unlike a ghost, she may turn anywhere in a tile.
    void turnIfOpen(const Maze& maze);
    /// One pixel onward, unless a wall stops her, and one towards the middle of her lane: so she cuts corners.
    void step(const Maze& maze);

    void persist(Archive& archive);
};

} // namespace pacman
