#pragma once

#include "foe.hpp"

#include <cellcade/random.hpp>

#include <vector>

namespace hindenburg {

enum class Formation : std::uint8_t { Line, Wall, Vee, Stairs, Pincer, Scatter };

/// A row of the Waves sheet.
struct Wave {
    Kind plane = Kind::Scout;
    int count = 1;
    Formation formation = Formation::Line;
    /// From 0 at the ground to 100 at the top of the sky.
    int height = 50;
    /// Until the next wave, which comes sooner if the sky is clear.
    int seconds = 5;
    /// What the last plane drops when it is shot down.
    std::optional<Gift> gift;

    bool operator==(const Wave&) const = default;
};

/// The waves before the first boss, and those before the second. Neither is empty.
using Waves = std::array<std::vector<Wave>, 2>;

/// Reads CSV with the columns Stage, Plane, Count, Formation, Height, Seconds and Gift, in any order and letter case.
/// Throws Error, naming the wave at fault.
Waves parseWaves(std::string_view text);

/// The wave's planes, about to enter from the right. `pace` is a percentage of the usual speed.
std::vector<Foe> planesOf(const Wave& wave, int pace, cellcade::Random& random);

} // namespace hindenburg
