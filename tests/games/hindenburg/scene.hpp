#pragma once

#include "hindenburg/rules/autopilot.hpp"
#include "support/catch.hpp"
#include "support/player.hpp"

template <>
struct Catch::StringMaker<cellcade::Point> {
    static std::string convert(cellcade::Point point) { return fmt::format("({}, {})", point.x, point.y); }
};

namespace hindenburg {

inline cellcade::Resources& resources() {
    return *builtGame("hindenburg").resources;
}

inline const Setting& setting() {
    return loadSetting(resources());
}

inline constexpr Controls firing{.fire = true};

/// A world with ways to set it up.
struct Scene : World {
    cellcade::Random random;

    explicit Scene(Start start = Start::Beginning, Difficulty chosen = Difficulty::Normal, std::uint64_t seed = 1)
        : World(setting(), chosen, start), random(seed) {}

    /// No wave comes, and the Baron is at (200, 40).
    static Scene empty() {
        Scene scene;
        scene.untilWave = longestCount;
        scene.baron.position = {200, 40};
        return scene;
    }

    /// A foe that stays where it is put.
    Foe& hang(Kind kind, Point place) {
        return foes.emplace_back(Foe::launch(kind, {place, place, place.y, place.y}, 0, 20));
    }

    void give(Gift gift) {
        parcels.push_back({gift, baron.position});
        run(1);
    }

    void run(int ticks, const Controls& controls = {}) {
        for (int count = 0; count < ticks; ++count) {
            tick(controls, random);
        }
    }

    void flyItself() { tick(autopilot(*this), random); }
};

} // namespace hindenburg
