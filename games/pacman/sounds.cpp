#include "sounds.hpp"

#include "picture/screen.hpp"

namespace pacman {
namespace {

std::string_view soundOfPlay(const World& before, const World& after) {
    if (after.lives > before.lives) {
        return "extra-life";
    }
    if (after.fruitAward.ticksLeft > before.fruitAward.ticksLeft) {
        return "fruit";
    }
    if (after.stage == Stage::GhostEaten && after.stageTicks == 0) {
        return "ghost";
    }
    if (after.dotsEaten <= before.dotsEaten) {
        return "";
    }
    if (after.maze().at(after.heroine.tile()) == Tile::Energizer) {
        return "energizer";
    }
    return after.dotsEaten % 2 == 0 ? "dot-high" : "dot-low";
}

} // namespace

std::string_view soundOf(const World& before, const World& after) {
    if (after.stage == Stage::Ready && after.stageTicks == 1) {
        return after.dotsEaten == 0 ? "overture" : "ready";
    }
    if (after.stage == Stage::Dying && after.stageTicks == freezeTicks) {
        return "death";
    }
    if (after.stage == Stage::LevelClear && after.stageTicks == freezeTicks) {
        return "level-clear";
    }
    return after.stage == Stage::GameOver && after.stageTicks == 1 ? "game-over" : soundOfPlay(before, after);
}

std::string_view musicOf(const World& world) {
    constexpr std::array prowls{"prowl-1", "prowl-2", "prowl-3"};
    if (world.stage != Stage::Playing) {
        return "";
    }
    if (std::ranges::any_of(world.ghosts, &Ghost::isEaten)) {
        return "eyes";
    }
    if (std::ranges::any_of(world.ghosts, &Ghost::frightened)) {
        return "fright";
    }
    return prowls[world.dotsEaten * prowls.size() / (world.maze().dotCount() + 1)];
}

} // namespace pacman
