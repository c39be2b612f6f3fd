#include "ghost.hpp"

#include <algorithm>

namespace pacman {
namespace {

using Place = Ghost::Place;

constexpr int seatSpacing = 2 * tileSize;
constexpr int bobPixels = 4;

Point seatOf(const Ghost& ghost) {
    constexpr std::array seats{0, 0, -1, 1};
    return houseCentre + Point{seats[ghost.index()] * seatSpacing, 0};
}

/// One pixel towards `goal`, vertically first. True once it is there.
bool approach(Ghost& ghost, Point goal) {
    const Point gap = goal - ghost.position;
    if (gap.y != 0) {
        ghost.facing = gap.y < 0 ? Direction::Up : Direction::Down;
    } else if (gap.x != 0) {
        ghost.facing = gap.x < 0 ? Direction::Left : Direction::Right;
    } else {
        return true;
    }
    ghost.position = ghost.position + unit(ghost.facing);
    return ghost.position == goal;
}

void bob(Ghost& ghost) {
    const int reach = ghost.facing == Direction::Up ? -bobPixels : bobPixels;
    if (approach(ghost, seatOf(ghost) + Point{0, reach})) {
        ghost.facing = opposite(ghost.facing);
    }
}

void leave(Ghost& ghost) {
    if (ghost.position.x != doorstep.x) {
        approach(ghost, houseCentre);
    } else if (approach(ghost, doorstep)) {
        ghost.place = Place::Maze;
        ghost.facing = ghost.plan = ghost.reversing ? Direction::Right : Direction::Left;
        ghost.reversing = false;
    }
}

void enter(Ghost& ghost) {
    if (approach(ghost, seatOf(ghost))) {
        ghost.place = ghost.name == GhostName::Blinky ? Place::Leaving : Place::House;
    }
}

bool followCorridor(Ghost& ghost) {
    ghost.position = nextPixel(ghost.position, ghost.facing);
    if (ghost.place == Place::Eyes && ghost.position == doorstep) {
        ghost.place = Place::Entering;
    }
    if (offsetFromCentre(ghost.position) != Point{}) {
        return false;
    }
    ghost.facing = ghost.reversing ? opposite(ghost.facing) : ghost.plan;
    ghost.reversing = false;
    if (ghost.place == Place::Eyes) {
        ghost.tilesAsEyes = std::min(ghost.tilesAsEyes + 1, Ghost::lostAfterTiles);
    }
    return true;
}

} // namespace

Ghost Ghost::atStart(GhostName name) {
    Ghost ghost{.name = name, .position = doorstep};
    ghost.corner = ghost.index();
    if (name != GhostName::Blinky) {
        ghost.place = Place::House;
        ghost.position = seatOf(ghost);
        ghost.facing = name == GhostName::Pinky ? Direction::Down : Direction::Up;
    }
    return ghost;
}

bool Ghost::step() {
    if (inCorridors()) {
        return followCorridor(*this);
    }
    if (place == Place::House) {
        bob(*this);
    } else if (place == Place::Leaving) {
        leave(*this);
    } else {
        enter(*this);
    }
    return false;
}

void Ghost::becomeEyes() {
    place = Place::Eyes;
    frightened = false;
    reversing = false;
    tilesAsEyes = 0;
}

bool Ghost::isOnTrack(const Maze& maze) const {
    if (!inCorridors()) {
        return ringTiles.contains(tile());
    }
    const std::optional<Point> ahead = maze.tileAhead(position, facing);
    return ahead && maze.exits(*ahead).has(plan);
}

void Ghost::persist(Archive& archive) {
    archive.field("place", place, Place::House, Place::Entering);
    persistPosition(archive, position);
    archive.field("facing", facing, Direction::Up, Direction::Right);
    archive.field("plan", plan, Direction::Up, Direction::Right);
    archive.field("frightened", frightened);
    archive.field("reversing", reversing);
    archive.field("corner", corner, 0, ghostCount - 1);
    archive.field("tilesAsEyes", tilesAsEyes, 0, lostAfterTiles);
    archive.field("stride", stride);
}

} // namespace pacman
