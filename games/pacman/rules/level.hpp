#pragma once

#include <array>

namespace pacman {

/// Percentages: see Stride.
struct Speeds {
    int heroine = 0;
    int energizedHeroine = 0;
    int ghost = 0;
    int frightenedGhost = 0;
    int tunnelGhost = 0;
    std::array<int, 2> elroy{};
};

/// The arcade's figures for one level.
struct Level {
    static constexpr int schemeCount = 6;

    int number = 1;
    int maze = 0;   ///< From 0.
    int scheme = 0; ///< Of colours, from 0: each maze's own, then the second colours of the last two.
    Speeds speeds;
    bool tunnelsSlowGhosts = false;
    int openingTicks = 0; ///< How long the ghosts scatter.
    int frightTicks = 0;
    std::array<int, 2> elroyDots{};   ///< Dots eaten when Blinky speeds up, and when he does so again.
    std::array<int, 4> releaseDots{}; ///< Dots that each ghost counts before it leaves the house.
    int releaseTicks = 0;             ///< Time without a dot that lets a ghost out.

    /// `number` counts from 1.
    static Level numbered(int number);
};

} // namespace pacman
