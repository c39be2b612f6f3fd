#pragma once

#include "monopoly/players/personality.hpp"
#include "monopoly/players/player.hpp"

#include <cellcade/task.hpp>

#include <memory>

namespace monopoly {

/// In a list of players: one of the built-in personalities, drawn from the seed.
inline constexpr std::string_view randomPlayer = "random";
/// In a list of players: a person at the window.
inline constexpr std::string_view humanPlayer = "human";
inline constexpr std::string_view classicField = "aggressive,restrained,basic,complex";

/// The four classic personalities, then Champion, from the assets.
const std::vector<Personality>& builtInPersonalities(cellcade::Resources& resources);

std::shared_ptr<const Player> makePlayer(cellcade::Resources& resources, const Traits& traits);

/// One place in a line-up.
struct Entrant {
    /// Unique in its line-up: the personality's name, numbered if it plays more than once.
    std::string label;
    Personality personality;
    /// If not empty, the path of the outside module that plays instead of the personality's traits.
    std::string module;
    /// Null for a person, and for a module until `loadModules`.
    std::shared_ptr<const Player> player;

    bool isHuman() const { return personality.name == humanPlayer && module.empty(); }
    /// Saves all but the player, which `revive` makes again.
    void persist(cellcade::Archive& archive);
    void revive(cellcade::Resources& resources);
};

using LineUp = std::vector<Entrant>;

/// A name that fits in a list of players and a CSV file, from a path: "my bots/Bold One.txt" gives "bold-one".
std::string nameFromPath(std::string_view path);

/// Whether an item in a list of players is a path, rather than a name.
bool isPath(std::string_view item);

/// Reads "human", "champion", "random", "mine.txt" or "clever.so". `own` personalities are known by name, beside the
/// built-in ones. A file needs a `task`; a module is only noted. Throws Error.
Entrant readEntrant(std::string_view item, cellcade::Random& random, cellcade::Resources& resources,
                    std::span<const Personality> own, cellcade::Task* task);

/// Reads a list of entrants with commas between them, and labels them.
LineUp readLineUp(std::string_view list, std::uint64_t seed, cellcade::Resources& resources,
                  std::span<const Personality> own = {}, cellcade::Task* task = nullptr);

/// Runs the code of the modules in a line-up, so call it only when the user has asked for them.
void loadModules(LineUp& lineUp, cellcade::Task& task);

} // namespace monopoly
