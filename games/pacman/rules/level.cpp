#include "level.hpp"

#include "board.hpp"

#include <algorithm>

namespace pacman {
namespace {

/// A table's last entry holds for all later levels.
template <class Table>
auto entryFor(int level, const Table& table) {
    return table[std::min<std::size_t>(level, table.size()) - 1];
}

Speeds speedsOn(int level) {
    if (level == 1) {
        return {80, 90, 75, 50, 40, {80, 85}};
    }
    if (level <= 4) {
        return {90, 95, 85, 55, 45, {90, 95}};
    }
    return {level <= 20 ? 100 : 90, 100, 95, 60, 50, {100, 105}};
}

} // namespace

Level Level::numbered(int number) {
    constexpr std::array firstMazes{0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
    constexpr std::array frightSeconds{6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0};
    constexpr std::array elroyDotsLeft{20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120};
    constexpr std::array<std::array<int, 4>, 3> dotsToRelease{{{0, 0, 30, 60}, {0, 0, 0, 50}, {0, 0, 0, 0}}};
    // The arcade counts down from Pac-Man's dots, however many the maze really has.
    constexpr int assumedDots = 244;

    const int repeat = number - 1 - static_cast<int>(firstMazes.size());
    const int layout = repeat < 0 ? entryFor(number, firstMazes) : 2 + repeat / 4 % 2;
    const int dotsLeft = entryFor(number, elroyDotsLeft);
    return {.number = number,
            .maze = layout,
            .scheme = repeat < 0 ? layout : layout + 2,
            .speeds = speedsOn(number),
            .tunnelsSlowGhosts = number <= 3,
            .openingTicks = (number < 5 ? 7 : 5) * ticksPerSecond,
            .frightTicks = entryFor(number, frightSeconds) * ticksPerSecond,
            .elroyDots = {assumedDots - dotsLeft, assumedDots - dotsLeft / 2},
            .releaseDots = entryFor(number, dotsToRelease),
            .releaseTicks = (number < 5 ? 4 : 3) * ticksPerSecond};
}

} // namespace pacman
