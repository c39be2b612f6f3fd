#pragma once

#include "monopoly/players/personality.hpp"
#include "monopoly/players/player.hpp"

#include <memory>

namespace monopoly {

/// A player that follows rules of thumb: Aggressive, Restrained, Basic, Complex and their like.
std::unique_ptr<Player> makeHabitPlayer(const Traits& traits);

} // namespace monopoly
