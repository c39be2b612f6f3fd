#pragma once

// The game in words, for the sheets, the formula bar and screen readers.

#include "pacman/rules/targeting.hpp"

#include <string>
#include <string_view>

namespace pacman {

std::string_view nameOf(GhostName name);
/// These two are in lower case, and also name sprites and actions.
std::string_view nameOf(Direction direction);
std::string_view nameOf(FruitKind kind);

/// "(14, 20)".
std::string tileName(Point tile);

/// "chasing", "frightened".
std::string doingOf(const Ghost& ghost, const World& world);

/// "Blinky, chasing, target (14, 20)".
std::string describe(const Ghost& ghost, const World& world);
std::string describeHeroine(const World& world);
/// What is at a pixel of the screen.
std::string describePixel(Point pixel, const World& world, bool showsTargets);
/// One line on how the game stands.
std::string describeStage(const World& world);

} // namespace pacman
