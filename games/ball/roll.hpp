#pragma once

#include "level.hpp"

#include <cellcade/archive.hpp>

#include <optional>
#include <vector>

namespace ball {

inline constexpr int ticksPerSecond = 60;

// Lengths are whole numbers of a small unit, so that a recorded run plays alike on every machine.
inline constexpr int tileLength = 16'384;
inline constexpr int ballRadius = tileLength * 3 / 8;
/// In units a tick.
inline constexpr int topSpeed = tileLength * 3 / 32;
/// Each tick closes one part in this many of the gap between the ball's speed and its target.
inline constexpr int weight = 16;
/// How near the centre of a fire the ball's centre must be to put it out by key.
inline constexpr int dousingReach = tileLength * 7 / 4;

constexpr Point centreOf(Point tile) {
    return tile * tileLength + Point{tileLength / 2, tileLength / 2};
}

int lengthOf(Point vector);

/// One attempt at a level.
struct Roll {
    enum class Fate : std::uint8_t { Rolling, Arrived, Burnt };

    /// `course` must outlive the roll.
    explicit Roll(const Level& course) : level(&course), position(centreOf(course.start)) {}

    /// Moves on by a tick. `target` is the velocity wanted, and is cut down to the top speed. The clock starts with the
    /// first target that is not zero. Gives the speed at which the ball struck something, or 0.
    int tick(Point target);
    /// False if no fire burns there.
    bool douse(Point tile);

    /// A fire that is out is grass.
    Tile at(Point tile) const;
    Point tileUnderBall() const { return {position.x / tileLength, position.y / tileLength}; }
    /// The nearest fire within reach.
    std::optional<Point> fireInReach() const;
    Fate fate() const;
    std::int64_t hundredths() const { return std::int64_t{ticks} * 100 / ticksPerSecond; }

    /// `level` must be set already.
    void persist(cellcade::Archive& archive);

    const Level* level;
    Point position;
    Point velocity;
    std::vector<Point> doused;
    int ticks = 0;
};

} // namespace ball
