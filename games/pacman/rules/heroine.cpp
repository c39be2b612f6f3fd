#include "heroine.hpp"

#include <algorithm>

namespace pacman {

void Heroine::turnIfOpen(const Maze& maze) {
    if (maze.exits(tile()).has(wanted)) {
        facing = wanted;
    }
}

void Heroine::step(const Maze& maze) {
    turnIfOpen(maze);
    const Point offset = offsetFromCentre(position);
    if (along(offset, facing) < 0 || maze.exits(tile()).has(facing)) {
        position = nextPixel(position, facing);
        chew = (chew + 1) % chewPixels;
    }
    if (isHorizontal(facing)) {
        position.y -= std::clamp(offset.y, -1, 1);
    } else {
        position.x -= std::clamp(offset.x, -1, 1);
    }
}

void Heroine::persist(Archive& archive) {
    persistPosition(archive, position);
    archive.field("facing", facing, Direction::Up, Direction::Right);
    archive.field("wanted", wanted, Direction::Up, Direction::Right);
    archive.field("stride", stride);
    archive.field("haltTicks", haltTicks, 0, longestHalt);
    archive.field("chew", chew, 0, chewPixels - 1);
}

} // namespace pacman
