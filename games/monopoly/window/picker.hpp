#pragma once

#include "monopoly/window/look.hpp"
#include "monopoly/window/preferences.hpp"

#include <cellcade/actions.hpp>

namespace monopoly {

/// Edits an option that is a list of players, by how many there are of each kind. Order does not matter, since the
/// seats are drawn.
class Picker {
public:
    /// A name, then fewer, the count and more.
    static constexpr int width = 4;

    /// `key` is key::players or key::entrants. Only the first has people.
    Picker(std::string_view key, const Preferences& preferences, cellcade::Resources& resources);

    static void declare(std::vector<cellcade::Action>& actions, std::string_view key);

    /// One for each row that it paints.
    const std::vector<Personality>& kinds() const { return kinds_; }
    void paint(Sheet& sheet, Point corner) const;
    /// Returns whether the action was one of its buttons.
    bool act(std::string_view action, cellcade::Context& context) const;
    /// Takes a typed list. Throws Error if it is not one.
    void type(std::string_view list, cellcade::Context& context) const;

private:
    std::string_view key_;
    const Preferences* preferences_;
    std::vector<Personality> kinds_;
    std::vector<std::string> items_;
};

} // namespace monopoly
