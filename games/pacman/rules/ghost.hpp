#pragma once

#include "maze.hpp"

namespace pacman {

/// Also the order in which they queue to leave the house.
enum class GhostName : std::uint8_t { Blinky, Pinky, Inky, Sue };
inline constexpr int ghostCount = 4;

/// A ghost's body: where it is and how it moves. Where it wants to go is in targeting.hpp.
struct Ghost {
    /// In the order that a ghost passes through them.
    enum class Place : std::uint8_t { House, Leaving, Maze, Eyes, Entering };

    /// Eyes that have not found the door after this many tiles are going round in circles.
    static constexpr int lostAfterTiles = 100;

    GhostName name = GhostName::Blinky;
    Place place = Place::Maze;
    Point position;
    Direction facing = Direction::Left;
    /// The way that it will leave the next tile centre, chosen one tile early.
    Direction plan = Direction::Left;
    bool frightened = false;
    /// It will turn back at the next tile centre or, if it is in the house, leave to the right.
    bool reversing = false;
    int corner = 0; ///< Which corner it last drew in the random opening.
    int tilesAsEyes = 0;
    Stride stride;

    static Ghost atStart(GhostName name);

    int index() const { return static_cast<int>(name); }
    Point tile() const { return tileOf(position); }
    bool inCorridors() const { return place == Place::Maze || place == Place::Eyes; }
    bool isEaten() const { return place == Place::Eyes || place == Place::Entering; }

    /// Moves one pixel. True if that brought it to a tile centre, where it needs a new `plan` for the tile ahead.
    bool step();
    void becomeEyes();

    /// Whether it is somewhere that play could have brought it, so that it will never walk into a wall.
    bool isOnTrack(const Maze& maze) const;
    void persist(Archive& archive);
};

using Ghosts = std::array<Ghost, ghostCount>;

} // namespace pacman
