#pragma once

// The ghosts' minds: what each is trying to do, and which way that takes it.

#include "world.hpp"

namespace pacman {

enum class Mode : std::uint8_t {
    Waiting,    ///< In the house.
    Leaving,    ///< On its way out of the house.
    Roaming,    ///< Blinky or Pinky in the opening: for a corner drawn afresh at each tile.
    Scattering, ///< Inky or Sue in the opening: for its own corner.
    Chasing,
    Retreating, ///< Sue, when she is too near.
    Wandering,  ///< Under GhostLogic::Sight, with Ms. Pac-Man out of range.
    Frightened,
    Returning, ///< Eyes.
};

/// In tiles, under GhostLogic::Sight.
int sightRange(GhostName name);

Mode modeOf(const Ghost& ghost, const World& world);

/// The tile that the ghost steers for, if it has one. It may be in a wall or off the screen.
std::optional<Point> targetOf(const Ghost& ghost, const World& world);

/// For a ghost at a tile centre: chooses the way that it will leave the tile ahead.
void planAhead(Ghost& ghost, const World& world, cellcade::Random& random);

} // namespace pacman
