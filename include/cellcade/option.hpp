#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cellcade {

/// A setting, which the user changes on the Options sheet, in the menu or with `--set KEY=VALUE`.
struct Option {
    std::string key;
    std::string label;
    std::string help;
    std::string initial;

    /// The values that it may have, in lower case; {"off", "on"} makes a switch.
    std::vector<std::string> choices;
    /// With no choices it is a whole number within these bounds or, if they are equal, any line of text.
    std::int64_t lowest = 0;
    std::int64_t highest = 0;

    /// A live option changes the running game, which gets OptionChanged even while paused. Others wait for a new game.
    bool live = false;
    /// A key that steps a live option through its choices.
    std::string shortcut;

    bool isSwitch() const { return choices == std::vector<std::string>{"off", "on"}; }
    /// `text` as this option spells it: "On" and "yes" give "on". Throws Error, saying what is allowed.
    std::string accept(std::string_view text) const;
    /// The choice that follows `value`, going round. The option must have choices.
    const std::string& after(std::string_view value) const;
    /// "off or on", "a whole number from 1 to 5".
    std::string allowed() const;
};

} // namespace cellcade
