#include "joystick.hpp"

namespace pacman {

void Joystick::press(Direction direction) {
    release(direction);
    held_.push_back(direction);
}

void Joystick::release(Direction direction) {
    std::erase(held_, direction);
}

std::optional<Direction> Joystick::resumed(const Heroine& heroine, const Maze& maze) const {
    if (held_.empty() || heroine.facing != heroine.wanted) {
        return std::nullopt;
    }
    // In the tile where she turned she is heading away from the centre, along an open lane.
    const bool mayHaveJustTurned = along(offsetFromCentre(heroine.position), heroine.facing) >= 0 &&
                                   maze.exits(heroine.tile()).has(heroine.facing);
    return mayHaveJustTurned ? std::nullopt : std::optional(held_.back());
}

} // namespace pacman
