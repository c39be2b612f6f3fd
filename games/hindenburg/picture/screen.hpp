#pragma once

#include "art.hpp"

#include <cellcade/workbook.hpp>

namespace hindenburg {

inline constexpr std::string_view skySheetName = "Sky";

/// What is shown besides the world.
struct Extras {
    /// The top of this game's score table, or 0.
    std::int64_t best = 0;
    bool autopilot = false;
    /// Whether explosions leave the picture still.
    bool steady = false;
};

/// Paints the Sky sheet, and sets the status line and the music. The sheet goes on referring to `world`.
void paintScreen(cellcade::Workbook& book, const World& world, const Art& art, const Extras& extras);

/// Where a difficulty is offered on the title screen.
Range difficultyButton(Difficulty difficulty);

/// "Stage 1", or "Endless 1".
std::string nameOfRound(const World& world);

} // namespace hindenburg
