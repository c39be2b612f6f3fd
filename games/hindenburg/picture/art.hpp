#pragma once

#include "hindenburg/rules/world.hpp"

namespace hindenburg {

using cellcade::Color;

/// The sprites whose colours follow the time of day.
struct Scenery {
    Sprite sky;
    Sprite light; ///< The sun or the moon.
    Sprite stars;
    std::vector<Sprite> clouds;
    Sprite cloudBank;
    Sprite mountains;
    Sprite hills;
    Sprite fields;
    Sprite trees;
    Sprite airship;
};

/// All that the picture is made from, besides Shapes. Every name is looked up here, so a missing sprite is reported
/// when the game starts and never while it is painted.
struct Art {
    explicit Art(const cellcade::SpriteSet& set);

    std::vector<Color> palette;
    /// Day, dusk and night.
    std::vector<Scenery> hours;

    // The frames of animations.
    std::vector<Sprite> blast, pop, smoke, spark, twinkle, propeller, flame, fire, glow, catapult;
    Sprite tear, muzzleFlash, chip, alert, crosshair;
    Sprite life, lostLife, gun, noGun;
    Sprite title, victory, defeat, warning;

    Color ink, white, silver, slate, yellow, orange, red, green, cyan;
};

/// Made once, and shared by every game. Throws Error if a sprite or colour is missing.
const Art& loadArt(cellcade::Resources& resources);

} // namespace hindenburg
