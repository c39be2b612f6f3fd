#include "words.hpp"

#include "screen.hpp"

#include <cellcade/text.hpp>

namespace pacman {
namespace {

template <class Enum, class... Names>
std::string_view pick(Enum value, Names... names) {
    return std::array{names...}[static_cast<int>(value)];
}

std::string describeTile(Point tile, const World& world) {
    switch (world.maze().at(tile)) {
    case Tile::Wall:
        return "Wall";
    case Tile::Door:
        return "Door of the ghost house";
    case Tile::House:
        return "Ghost house";
    case Tile::Tunnel:
        return "Tunnel";
    case Tile::Energizer:
        return world.dots.contains(tile) ? fmt::format("Energizer, {} points", energizerPoints) : "Corridor";
    default:
        return world.dots.contains(tile) ? fmt::format("Dot, {} points", dotPoints) : "Corridor";
    }
}

std::string describeScenery(Point tile, const World& world) {
    if (tile.y < mazeTiles.y) {
        return fmt::format("Score {}, level {}", world.score, world.level.number);
    }
    if (tile.y >= mazeTiles.bottom()) {
        return fmt::format("Lives {}, level {}", world.lives, world.level.number);
    }
    return fmt::format("{}, tile {}", describeTile(tile, world), tileName(tile));
}

/// The nearest ghost whose picture covers the pixel.
const Ghost* ghostAt(Point pixel, const World& world) {
    const Ghost* nearest = nullptr;
    for (const Ghost& ghost : world.ghosts) {
        if (showsGhosts(world) && actorBox(ghost.position).contains(pixel) &&
            (nearest == nullptr ||
             squaredDistance(ghost.position, pixel) < squaredDistance(nearest->position, pixel))) {
            nearest = &ghost;
        }
    }
    return nearest;
}

} // namespace

std::string_view nameOf(GhostName name) {
    return pick(name, "Blinky", "Pinky", "Inky", "Sue");
}

std::string_view nameOf(Direction direction) {
    return pick(direction, "up", "left", "down", "right");
}

std::string_view nameOf(FruitKind kind) {
    return pick(kind, "cherry", "strawberry", "orange", "pretzel", "apple", "pear", "banana");
}

std::string tileName(Point tile) {
    return fmt::format("({}, {})", tile.x, tile.y);
}

std::string doingOf(const Ghost& ghost, const World& world) {
    const Mode mode = modeOf(ghost, world);
    if (mode == Mode::Chasing && ghost.name == GhostName::Blinky && world.elroy() > 0) {
        return fmt::format("chasing as Elroy {}", world.elroy());
    }
    if (ghost.frightened && mode != Mode::Frightened) {
        return mode == Mode::Waiting ? "frightened, at home" : "frightened, leaving";
    }
    return std::string(pick(mode, "in the house", "leaving the house", "roaming", "scattering", "chasing", "retreating",
                            "wandering", "frightened", "going home"));
}

std::string describe(const Ghost& ghost, const World& world) {
    std::string words = fmt::format("{}, {}", nameOf(ghost.name), doingOf(ghost, world));
    if (const std::optional<Point> target = targetOf(ghost, world)) {
        words += ", target " + tileName(*target);
    }
    if (world.logic == GhostLogic::Sight) {
        words += fmt::format(", sees {} tiles", sightRange(ghost.name));
    }
    return words;
}

std::string describeHeroine(const World& world) {
    const Heroine& heroine = world.heroine;
    std::string words =
        fmt::format("Ms. Pac-Man, tile {}, heading {}", tileName(heroine.tile()), nameOf(heroine.facing));
    if (heroine.wanted != heroine.facing) {
        words += fmt::format(", will turn {}", nameOf(heroine.wanted));
    }
    return words;
}

std::string describePixel(Point pixel, const World& world, bool showsTargets) {
    if (const Ghost* ghost = ghostAt(pixel, world)) {
        return describe(*ghost, world);
    }
    if (world.stage != Stage::GameOver && actorBox(world.heroine.position).contains(pixel)) {
        return describeHeroine(world);
    }
    if (world.fruit && showsGhosts(world) && actorBox(world.fruit->position).contains(pixel)) {
        return fmt::format("{}, {} points", cellcade::capitalized(nameOf(world.fruit->kind)),
                           pointsFor(world.fruit->kind));
    }
    std::string words = describeScenery(tileOf(pixel), world);
    for (const Ghost& ghost : world.ghosts) {
        if (showsTargets && markedTile(ghost, world) == tileOf(pixel)) {
            words += fmt::format("; {}'s target {}", nameOf(ghost.name), tileName(*targetOf(ghost, world)));
        }
    }
    return words;
}

std::string describeStage(const World& world) {
    switch (world.stage) {
    case Stage::Ready:
        return "Get ready";
    case Stage::GhostEaten:
        return fmt::format("{} eaten for {} points", nameOf(world.lastEaten), world.ghostPoints());
    case Stage::Dying:
        return "Caught";
    case Stage::LevelClear:
        return fmt::format("Level {} cleared", world.level.number);
    case Stage::GameOver:
        return "Game over";
    default:
        return world.frightTicks > 0 ? "Eat the ghosts" : "Eat every dot";
    }
}

} // namespace pacman
