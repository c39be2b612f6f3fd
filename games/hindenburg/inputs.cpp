#include "inputs.hpp"

namespace hindenburg {

std::optional<Button> buttonOf(std::string_view action) {
    constexpr auto actions = std::to_array<std::string_view>({"up", "left", "down", "right", "fire"});
    const auto* found = std::ranges::find(actions, action);
    return found == actions.end() ? std::nullopt : std::optional(static_cast<Button>(found - actions.begin()));
}

void Inputs::press(Button button) {
    release(button);
    held_.push_back(button);
    std::erase(tapped_, button);
    tapped_.push_back(button);
    if (button != Button::Fire) {
        goal_.reset();
    }
}

void Inputs::release(Button button) {
    std::erase(held_, button);
}

void Inputs::point(Point cell, bool down) {
    if (down) {
        goal_ = cell;
        std::erase(tapped_, Button::Fire);
        tapped_.push_back(Button::Fire);
    }
    pointerDown_ = down;
}

Controls Inputs::take(const Baron& baron) {
    Controls controls{goal_ ? baron.stickTowards(*goal_) : Point{}, pointerDown_};
    if (controls.stick == Point{}) {
        goal_.reset();
    }
    for (const std::vector<Button>* buttons : {&held_, &tapped_}) {
        for (const Button button : *buttons) {
            if (button == Button::Fire) {
                controls.fire = true;
            } else if (button == Button::Left || button == Button::Right) {
                controls.stick.x = button == Button::Left ? -1 : 1;
            } else {
                controls.stick.y = button == Button::Up ? -1 : 1;
            }
        }
    }
    // A tap of the trigger waits for the guns to reload, so that quick tapping loses no shot.
    std::erase_if(tapped_, [&](Button button) { return button != Button::Fire || baron.reload <= 1; });
    return controls;
}

void Inputs::persist(Archive& archive) {
    archive.field("held", held_, Button::Up, Button::Fire);
    archive.field("tapped", tapped_, Button::Up, Button::Fire);
    archive.field("goal", goal_);
    archive.field("pointerDown", pointerDown_);
}

} // namespace hindenburg
