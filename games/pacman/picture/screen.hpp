#pragma once

// What is where on the screen, for both the picture and its descriptions.

#include "pacman/rules/targeting.hpp"

#include <algorithm>

namespace pacman {

/// After a death or the last dot, everything stands still for this long before the animation.
inline constexpr int freezeTicks = 50;

/// The pixels of a ghost, a fruit or Ms. Pac-Man.
constexpr Range actorBox(Point position) {
    return Range::at(position - Point{6, 7}, {14, 14});
}

constexpr Range pixelsOf(Point tile) {
    return Range::at(tile * tileSize, {tileSize, tileSize});
}

/// The fruit comes and goes with them.
inline bool showsGhosts(const World& world) {
    const bool ending = world.stage == Stage::Dying || world.stage == Stage::LevelClear;
    return ending ? world.stageTicks < freezeTicks : world.stage != Stage::GameOver;
}

/// The tile that is tinted for a ghost: its target, or the nearest tile on the screen.
inline std::optional<Point> markedTile(const Ghost& ghost, const World& world) {
    const std::optional<Point> target = showsGhosts(world) ? targetOf(ghost, world) : std::nullopt;
    if (!target) {
        return std::nullopt;
    }
    return Point{std::clamp(target->x, 0, screenTiles.width - 1), std::clamp(target->y, 0, screenTiles.height - 1)};
}

} // namespace pacman
