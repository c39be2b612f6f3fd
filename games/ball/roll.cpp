#include "roll.hpp"

#include <algorithm>
#include <cmath>

namespace ball {
namespace {

constexpr int longestRun = 24 * 3600 * ticksPerSecond;

Point scaled(Point vector, std::int64_t times, int over) {
    return {static_cast<int>(vector.x * times / over), static_cast<int>(vector.y * times / over)};
}

/// Rounds away from zero, so that the gap does close and the ball comes to rest.
int shareOf(int gap) {
    return (gap + (gap < 0 ? 1 - weight : weight - 1)) / weight;
}

/// The tile round the ball whose `offsetFrom(tile)` is shortest, if any is shorter than `limit`.
template <class Offset>
std::optional<Point> nearestTile(const Roll& roll, int limit, Offset offsetFrom) {
    std::optional<Point> nearest;
    for (int y = -2; y <= 2; ++y) {
        for (int x = -2; x <= 2; ++x) {
            const Point tile = roll.tileUnderBall() + Point{x, y};
            if (const std::optional<Point> offset = offsetFrom(tile); offset && lengthOf(*offset) < limit) {
                limit = lengthOf(*offset);
                nearest = tile;
            }
        }
    }
    return nearest;
}

/// Pushes the ball out of the obstacle that it overlaps most, and gives the speed of the impact. Taking the deepest
/// first keeps it from catching on the joints of a straight wall.
int rebound(Roll& roll) {
    const auto offsetFrom = [&](Point tile) -> std::optional<Point> {
        if (roll.at(tile) != Tile::Wall && roll.at(tile) != Tile::Fire) {
            return std::nullopt;
        }
        const Point inside = roll.position - tile * tileLength;
        return inside - Point{std::clamp(inside.x, 0, tileLength), std::clamp(inside.y, 0, tileLength)};
    };
    const std::optional<Point> obstacle = nearestTile(roll, ballRadius, offsetFrom);
    if (!obstacle) {
        return 0;
    }
    const Point outwards = *offsetFrom(*obstacle);
    const int distance = std::max(1, lengthOf(outwards));
    const int impact = std::max(0, -(roll.velocity.x * outwards.x + roll.velocity.y * outwards.y) / distance);
    roll.position = roll.position + scaled(outwards, ballRadius - distance, distance);
    // It comes back at a third of the speed.
    roll.velocity = roll.velocity + scaled(outwards, impact * 4 / 3, distance);
    return impact;
}

} // namespace

int lengthOf(Point vector) {
    return static_cast<int>(std::sqrt(std::int64_t{vector.x} * vector.x + std::int64_t{vector.y} * vector.y));
}

int Roll::tick(Point target) {
    if (fate() != Fate::Rolling || (ticks == 0 && target == Point{})) {
        return 0;
    }
    ticks = std::min(ticks + 1, longestRun);
    const Point gap = scaled(target, topSpeed, std::max(topSpeed, lengthOf(target))) - velocity;
    velocity = velocity + Point{shareOf(gap.x), shareOf(gap.y)};
    position = position + velocity;
    // In a corner it touches two walls.
    const int first = rebound(*this);
    return std::max(first, rebound(*this));
}

bool Roll::douse(Point tile) {
    if (at(tile) != Tile::Fire) {
        return false;
    }
    doused.push_back(tile);
    // Or every fire could be put out before the clock starts.
    ticks = std::max(ticks, 1);
    return true;
}

Tile Roll::at(Point tile) const {
    const Tile drawn = level->at(tile);
    return drawn == Tile::Fire && std::ranges::find(doused, tile) != doused.end() ? Tile::Grass : drawn;
}

std::optional<Point> Roll::fireInReach() const {
    return nearestTile(*this, dousingReach, [&](Point tile) {
        return at(tile) == Tile::Fire ? std::optional(position - centreOf(tile)) : std::nullopt;
    });
}

Roll::Fate Roll::fate() const {
    const Tile ground = at(tileUnderBall());
    if (ground == Tile::Goal) {
        return Fate::Arrived;
    }
    return ground == Tile::Lava ? Fate::Burnt : Fate::Rolling;
}

void Roll::persist(cellcade::Archive& archive) {
    archive.field("x", position.x, 0, level->tiles.width() * tileLength);
    archive.field("y", position.y, 0, level->tiles.height() * tileLength);
    archive.field("speedX", velocity.x, -2 * topSpeed, 2 * topSpeed);
    archive.field("speedY", velocity.y, -2 * topSpeed, 2 * topSpeed);
    archive.field("doused", doused);
    archive.field("ticks", ticks, 0, longestRun);
    archive.require(at(tileUnderBall()) != Tile::Wall, "the ball is not in a wall");
}

} // namespace ball
