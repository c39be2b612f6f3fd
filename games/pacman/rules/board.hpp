#pragma once

// The measures of the screen, and the places that are the same in every maze.

#include <cellcade/archive.hpp>
#include <cellcade/geometry.hpp>

#include <array>
#include <cstdint>

namespace pacman {

using cellcade::Archive;
using cellcade::Point;
using cellcade::Range;
using cellcade::Size;

inline constexpr int ticksPerSecond = 60;
inline constexpr int tileSize = 8;
inline constexpr Size screenTiles{28, 36};
inline constexpr Size screenPixels{screenTiles.width * tileSize, screenTiles.height* tileSize};
inline constexpr Range mazeTiles{0, 3, 28, 31};

/// A tunnel runs on unseen for two tiles at each side, so columns go from -2 to 29 and then wrap round.
inline constexpr int hiddenColumns = 2;
inline constexpr int loopColumns = screenTiles.width + 2 * hiddenColumns;

/// In the order that breaks a ghost's ties, which is also anticlockwise.
enum class Direction : std::uint8_t { Up, Left, Down, Right };
inline constexpr std::array directions{Direction::Up, Direction::Left, Direction::Down, Direction::Right};

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(static_cast<int>(direction) ^ 2);
}

constexpr Direction clockwise(Direction direction) {
    return static_cast<Direction>((static_cast<int>(direction) + 3) % 4);
}

constexpr bool isHorizontal(Direction direction) {
    return direction == Direction::Left || direction == Direction::Right;
}

inline constexpr std::array<Point, 4> unitSteps{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};

constexpr Point unit(Direction direction) {
    return unitSteps[static_cast<int>(direction)];
}

/// Shifts, because they round the hidden columns on the left downwards too.
constexpr Point tileOf(Point pixel) {
    return {pixel.x >> 3, pixel.y >> 3};
}

/// A tile has no middle pixel; this is the one that counts as its centre.
constexpr Point centreOf(Point tile) {
    return tile * tileSize + Point{3, 4};
}

constexpr Point offsetFromCentre(Point pixel) {
    return pixel - centreOf(tileOf(pixel));
}

constexpr Point nextTile(Point tile, Direction direction) {
    const Point next = tile + unit(direction);
    return {((next.x + hiddenColumns) & (loopColumns - 1)) - hiddenColumns, next.y};
}

constexpr Point nextPixel(Point pixel, Direction direction) {
    constexpr int hidden = hiddenColumns * tileSize;
    const Point next = pixel + unit(direction);
    return {((next.x + hidden) & (loopColumns * tileSize - 1)) - hidden, next.y};
}

/// How far `offset` reaches in `direction`.
constexpr int along(Point offset, Direction direction) {
    return offset.x * unit(direction).x + offset.y * unit(direction).y;
}

constexpr int squaredDistance(Point from, Point to) {
    const Point gap = to - from;
    return gap.x * gap.x + gap.y * gap.y;
}

/// The ghost house with its walls, and the corridor round it.
inline constexpr Range houseTiles{10, 15, 8, 5};
inline constexpr Range ringTiles{9, 14, 10, 7};
/// The tile above the left half of the door.
inline constexpr Point doorTile{13, 14};

/// Pixels on the line between columns 13 and 14.
inline constexpr Point doorstep = centreOf(doorTile) + Point{4, 0};
inline constexpr Point houseCentre = centreOf({13, 17}) + Point{4, 0};
inline constexpr Point heroineStart = centreOf({13, 26}) + Point{4, 0};

/// Turns a speed into whole pixels a tick. Speeds are percentages, of which 80 is one pixel a tick; as all are
/// multiples of 5, the steps repeat every 16 ticks.
class Stride {
public:
    static constexpr int pixelSpeed = 80;

    constexpr int pixels(int speed) {
        const int total = carried_ + speed;
        carried_ = total % pixelSpeed;
        return total / pixelSpeed;
    }

    void persist(Archive& archive) { archive.field("carried", carried_, 0, pixelSpeed - 1); }

private:
    int carried_ = 0;
};

/// Saves a pixel that lies on the screen or in the hidden part of a tunnel.
inline void persistPosition(Archive& archive, Point& position) {
    archive.field("x", position.x, -hiddenColumns * tileSize, screenPixels.width + hiddenColumns * tileSize - 1);
    archive.field("y", position.y, 0, screenPixels.height - 1);
}

} // namespace pacman
