#pragma once

#include "monopoly/rules/board.hpp"

#include <cellcade/random.hpp>

namespace monopoly {

enum class JailStay : std::uint8_t {
    Short, ///< Pay at once.
    Long,  ///< Try for a double as long as the rules allow.
};

/// The place after the squares, for rolls that end in jail. The jail's own square counts only visits.
inline constexpr int inJail = squareCount;
using Landings = std::array<std::int64_t, squareCount + 1>;

/// Rolls one token on from Go, and counts where each roll ends. Cards are drawn with replacement, and none is kept.
Landings countLandings(const Board& board, JailStay stay, std::int64_t rolls, cellcade::Random random);

/// The landings in `usualRolls` rolls with short stays, counted once, and the same in every run.
const Landings& usualLandings(cellcade::Resources& resources);
inline constexpr std::int64_t usualRolls = 1'000'000;

} // namespace monopoly
