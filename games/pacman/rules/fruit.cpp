#include "fruit.hpp"

namespace pacman {
namespace {

/// Sixteen ticks a tile.
constexpr int fruitSpeed = Stride::pixelSpeed / 2;

/// Clockwise, from a tile of the corridor round the house.
Direction roundTheHouse(Point tile) {
    if (tile.y == ringTiles.y && tile.x < ringTiles.right() - 1) {
        return Direction::Right;
    }
    if (tile.x == ringTiles.right() - 1 && tile.y < ringTiles.bottom() - 1) {
        return Direction::Down;
    }
    return tile.x > ringTiles.x ? Direction::Left : Direction::Up;
}

} // namespace

int pointsFor(FruitKind kind) {
    constexpr std::array points{100, 200, 500, 700, 1000, 2000, 5000};
    return points[static_cast<int>(kind)];
}

FruitKind fruitFor(int level, cellcade::Random& random) {
    // 32 does not divide by 7, which gives the first four kinds 5 chances and the others 4.
    return static_cast<FruitKind>(level <= fruitKindCount ? level - 1 : random.below(32) % fruitKindCount);
}

Fruit Fruit::enter(FruitKind kind, const Maze& maze, cellcade::Random& random) {
    const Point entrance = random.pick(maze.mouths()).tile;
    return {.kind = kind,
            .position = centreOf(entrance),
            .facing = entrance.x < 0 ? Direction::Right : Direction::Left,
            .exit = random.below(static_cast<int>(maze.mouths().size()))};
}

bool Fruit::tick(const Maze& maze) {
    if (stride.pixels(fruitSpeed) == 0) {
        return true;
    }
    position = nextPixel(position, facing);
    if (offsetFromCentre(position) != Point{}) {
        return true;
    }
    const Point tile = tileOf(position);
    if (tilesCircled == lapTiles) {
        facing = maze.shortestWay(tile, facing, maze.mouths()[exit].distances);
    } else if (ringTiles.contains(tile)) {
        facing = roundTheHouse(tile);
        ++tilesCircled;
    } else {
        facing = maze.shortestWay(tile, facing, maze.toDoor());
    }
    return mazeTiles.contains(tile);
}

bool Fruit::isOnTrack(const Maze& maze) const {
    return exit < std::ssize(maze.mouths()) && maze.tileAhead(position, facing).has_value();
}

void Fruit::persist(Archive& archive) {
    archive.field("kind", kind, FruitKind::Cherry, FruitKind::Banana);
    persistPosition(archive, position);
    archive.field("facing", facing, Direction::Up, Direction::Right);
    archive.field("tilesCircled", tilesCircled, 0, lapTiles);
    archive.field("exit", exit, 0, 2 * mazeTiles.height);
    archive.field("stride", stride);
}

} // namespace pacman
