#pragma once

#include "world.hpp"

namespace pacman {

/// Plays by looking ahead on copies of the world. It never sees the game's generator, and guesses what ghosts and
/// fruit will draw from one of its own.
class Autopilot {
public:
    /// Call before each tick. Gives the direction that a player would press now, if any.
    std::optional<Direction> choose(const World& world);

    void persist(Archive& archive) { archive.field("decidedAt", decidedAt_); }

private:
    /// It thinks once in each tile.
    std::optional<Point> decidedAt_;
};

} // namespace pacman
