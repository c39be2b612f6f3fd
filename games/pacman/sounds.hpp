#pragma once

// What the game sounds like, as names in the asset "sounds.txt". An empty name is silence.

#include "rules/world.hpp"

#include <string_view>

namespace pacman {

/// For the tick that led from `before` to `after`: the sound of the most notable thing that happened.
std::string_view soundOf(const World& before, const World& after);

/// The loop in the background, which tells how the ghosts are.
std::string_view musicOf(const World& world);

} // namespace pacman
