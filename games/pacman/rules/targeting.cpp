#include "targeting.hpp"

namespace pacman {
namespace {

using cellcade::Random;
using Place = Ghost::Place;

constexpr std::array<Point, ghostCount> homeCorners{{{25, 0}, {2, 0}, {27, 34}, {0, 34}}};
constexpr int shyDistance = 8;

/// In the third maze the random opening has the bottom centre in place of the bottom left.
Point drawnCorner(const Ghost& ghost, const Level& level) {
    constexpr Point bottomCentre{13, 34};
    return level.maze == 2 && ghost.corner == ghostCount - 1 ? bottomCentre : homeCorners[ghost.corner];
}

/// When she faces up, an overflow in the arcade's sum moves the tile as far to the left.
Point aheadOf(const Heroine& heroine, int tiles) {
    const Point step = heroine.facing == Direction::Up ? Point{-1, -1} : unit(heroine.facing);
    return heroine.tile() + step * tiles;
}

Point chaseTarget(const Ghost& ghost, const World& world) {
    if (world.logic == GhostLogic::Arcade && ghost.name == GhostName::Pinky) {
        return aheadOf(world.heroine, 4);
    }
    if (world.logic == GhostLogic::Arcade && ghost.name == GhostName::Inky) {
        return aheadOf(world.heroine, 2) * 2 - world.ghosts.front().tile();
    }
    return world.heroine.tile();
}

Mode huntingMode(const Ghost& ghost, const World& world) {
    const int gap = squaredDistance(ghost.tile(), world.heroine.tile());
    if (world.logic == GhostLogic::Sight) {
        return gap <= sightRange(ghost.name) * sightRange(ghost.name) ? Mode::Chasing : Mode::Wandering;
    }
    if (world.inOpening() && (ghost.name != GhostName::Blinky || world.elroy() == 0)) {
        return ghost.name <= GhostName::Pinky ? Mode::Roaming : Mode::Scattering;
    }
    return ghost.name == GhostName::Sue && gap < shyDistance * shyDistance ? Mode::Retreating : Mode::Chasing;
}

Direction frightenedChoice(Exits exits, Random& random) {
    Direction way = random.pick(directions);
    while (!exits.has(way)) {
        way = clockwise(way);
    }
    return way;
}

Direction evenChoice(Exits exits, Random& random) {
    Direction way = random.pick(directions);
    while (!exits.has(way)) {
        way = random.pick(directions);
    }
    return way;
}

} // namespace

int sightRange(GhostName name) {
    constexpr std::array ranges{12, 9, 7, 5};
    return ranges[static_cast<int>(name)];
}

Mode modeOf(const Ghost& ghost, const World& world) {
    if (ghost.isEaten()) {
        return Mode::Returning;
    }
    if (ghost.place != Place::Maze) {
        return ghost.place == Place::House ? Mode::Waiting : Mode::Leaving;
    }
    return ghost.frightened ? Mode::Frightened : huntingMode(ghost, world);
}

std::optional<Point> targetOf(const Ghost& ghost, const World& world) {
    switch (modeOf(ghost, world)) {
    case Mode::Roaming:
        return drawnCorner(ghost, world.level);
    case Mode::Scattering:
    case Mode::Retreating:
        return homeCorners[ghost.index()];
    case Mode::Chasing:
        return chaseTarget(ghost, world);
    case Mode::Returning:
        return doorTile;
    default:
        return std::nullopt;
    }
}

void planAhead(Ghost& ghost, const World& world, Random& random) {
    const Maze& maze = world.maze();
    const Point tile = nextTile(ghost.tile(), ghost.facing);
    const Exits exits = maze.exits(tile).onward(ghost.facing);
    const Mode mode = modeOf(ghost, world);
    if (mode == Mode::Roaming) {
        ghost.corner = random.below(ghostCount);
    }

    if (mode == Mode::Frightened) {
        ghost.plan = frightenedChoice(exits, random);
    } else if (mode == Mode::Wandering) {
        ghost.plan = evenChoice(exits, random);
    } else if (mode == Mode::Returning && tile == doorTile && exits.has(Direction::Right)) {
        // The way in is at this tile's right edge, which eyes that come from above would miss.
        ghost.plan = Direction::Right;
    } else if (mode == Mode::Returning && ghost.tilesAsEyes == Ghost::lostAfterTiles) {
        // Steering by straight lines gets eyes home in the mazes that come with the game, but not in every maze.
        ghost.plan = maze.shortestWay(tile, ghost.facing, maze.toDoor());
    } else {
        ghost.plan =
            exits.cheapest([&](Direction way) { return squaredDistance(tile + unit(way), *targetOf(ghost, world)); });
    }
}

} // namespace pacman
