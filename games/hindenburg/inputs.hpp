#pragma once

#include "rules/baron.hpp"

#include <array>

namespace hindenburg {

enum class Button : std::uint8_t { Up, Left, Down, Right, Fire };

/// The button that an action stands for.
std::optional<Button> buttonOf(std::string_view action);

/// Turns presses and releases into the controls of each tick.
class Inputs {
public:
    void press(Button button);
    void release(Button button);
    /// While the mouse button is down he flies to the pointer, firing.
    void point(Point cell, bool down);

    /// A press counts for one tick even if it was released before it. Of two opposite keys, the later wins.
    Controls take(const Baron& baron);

    void persist(Archive& archive);

private:
    /// In the order that they were pressed.
    std::vector<Button> held_;
    std::vector<Button> tapped_;
    /// Where the pointer last sent him, until he gets there or a key is pressed.
    std::optional<Point> goal_;
    bool pointerDown_ = false;
};

} // namespace hindenburg
