#include "monopoly/window/picker.hpp"

#include "monopoly/players/roster.hpp"

#include <cellcade/text.hpp>

namespace monopoly {
namespace {

/// A person, five built-in personalities, a random one, and the user's own.
constexpr int mostKinds = 7 + Preferences::mostOwnPersonalities;

std::string actionFor(std::string_view key, bool adds, int kind) {
    return fmt::format("{}-{}-{}", key, adds ? "add" : "remove", kind + 1);
}

} // namespace

Picker::Picker(std::string_view key, const Preferences& preferences, cellcade::Resources& resources)
    : key_(key),
      preferences_(&preferences),
      kinds_(builtInPersonalities(resources)),
      items_(itemsOf(key == key::players ? preferences.players : preferences.entrants)) {
    if (key == key::players) {
        kinds_.insert(kinds_.begin(),
                      {.name = std::string(humanPlayer), .about = "A person at this keyboard. With none, you watch."});
    }
    kinds_.push_back({.name = std::string(randomPlayer), .about = "One of the five above, drawn by lot."});
    for (const Personality& own : preferences.own) {
        kinds_.push_back({.name = own.name, .about = "Your own, from the Personalities sheet."});
    }
}

void Picker::declare(std::vector<cellcade::Action>& actions, std::string_view key) {
    for (int kind = 0; kind < mostKinds; ++kind) {
        actions.push_back({.id = actionFor(key, true, kind)});
        actions.push_back({.id = actionFor(key, false, kind)});
    }
}

void Picker::paint(Sheet& sheet, Point corner) const {
    const auto look = [](bool enabled) { return enabled ? ButtonLook::Plain : ButtonLook::Disabled; };
    for (int kind = 0; kind < std::ssize(kinds_); ++kind) {
        const auto count = std::ranges::count(items_, kinds_[kind].name);
        const int y = corner.y + kind;
        const Color fill = count > 0 ? Color::AccentSoft : Color::None;
        sheet.write({corner.x, y}, cellcade::capitalized(kinds_[kind].name), {.fill = fill, .bold = count > 0});
        sheet.button({corner.x + 1, y}, "−", actionFor(key_, false, kind), look(count > 0));
        sheet.write({corner.x + 2, y}, count, {.fill = fill, .bold = count > 0, .align = Align::Center});
        sheet.button({corner.x + 3, y}, "+", actionFor(key_, true, kind), look(std::ssize(items_) < mostSeats));
    }
}

bool Picker::act(std::string_view action, cellcade::Context& context) const {
    for (int kind = 0; kind < std::ssize(kinds_); ++kind) {
        const bool adds = action == actionFor(key_, true, kind);
        if (adds || action == actionFor(key_, false, kind)) {
            std::vector<std::string> items = items_;
            if (const auto found = std::ranges::find(items, kinds_[kind].name); !adds && found != items.end()) {
                items.erase(found);
            } else if (adds && std::ssize(items) < mostSeats) {
                items.push_back(kinds_[kind].name);
            }
            context.setOption(key_, listOf(items));
            return true;
        }
    }
    return false;
}

void Picker::type(std::string_view list, cellcade::Context& context) const {
    const std::vector<std::string> items = itemsOf(list);
    cellcade::Random random;
    for (const std::string& item : items) {
        if (!isPath(item)) {
            readEntrant(item, random, context.resources(), preferences_->own, nullptr);
        }
    }
    context.setOption(key_, listOf(items));
}

} // namespace monopoly
