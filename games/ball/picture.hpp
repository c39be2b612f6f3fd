#pragma once

#include "records.hpp"
#include "roll.hpp"

#include <cellcade/sprite.hpp>
#include <cellcade/workbook.hpp>

namespace ball {

inline constexpr std::string_view fieldSheet = "Field";
inline constexpr std::string_view recordsSheet = "Fastest";
inline constexpr int tileCells = 16;
inline constexpr int cellLength = tileLength / tileCells;
/// How long the end of a roll is on show before the game is over.
inline constexpr int endingTicks = ticksPerSecond;

/// All that is on show.
struct Scene {
    const cellcade::SpriteSet* sprites;
    const std::vector<Level>* levels;
    /// Shared, as rewind copies the scene often.
    std::shared_ptr<const Records> records;
    int level;
    Roll roll;
    bool atHome;
    /// Ticks since the roll ended, up to `endingTicks`.
    int ending = 0;
    /// Goes round, to animate lava and fire.
    std::uint8_t flicker = 0;
    /// Whether this roll has set the record, whose initials can then be typed.
    bool signing = false;

    const Record* recordOf(int number) const { return records->of((*levels)[number]); }
};

/// The action that chooses a level.
std::string levelAction(int level);

void paintScene(cellcade::Workbook& book, const Scene& scene);

} // namespace ball
