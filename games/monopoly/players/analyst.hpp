#pragma once

#include "monopoly/players/personality.hpp"
#include "monopoly/players/player.hpp"
#include "monopoly/rules/odds.hpp"

#include <memory>

namespace monopoly {

/// A player that weighs each move with an Appraiser: Champion and its like. `landings` are of `usualRolls` rolls.
std::unique_ptr<Player> makeAnalyst(const Board& board, const Landings& landings, const Traits& traits);

} // namespace monopoly
