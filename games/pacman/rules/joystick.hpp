#pragma once

#include "heroine.hpp"

#include <vector>

namespace pacman {

/// The direction keys that are down. A press always steers; this lets a key that was held all along steer again
/// afterwards, as a stick that is pushed back would.
class Joystick {
public:
    void press(Direction direction);
    void release(Direction direction);

    /// The latest key that is still down, once she has made the turn last asked for and has left its junction.
    std::optional<Direction> resumed(const Heroine& heroine, const Maze& maze) const;

    void persist(Archive& archive) { archive.field("held", held_, Direction::Up, Direction::Right); }

private:
    /// In the order that they were pressed.
    std::vector<Direction> held_;
};

} // namespace pacman
