#include "monopoly/players/roster.hpp"

#include "monopoly/players/analyst.hpp"
#include "monopoly/players/habit.hpp"

#include <cellcade/archive.hpp>
#include <cellcade/text.hpp>

namespace monopoly {
namespace {

using cellcade::Error;

/// A path with no folder or ending.
std::string_view stemOf(std::string_view path) {
    path.remove_prefix(path.rfind('/') + 1);
    return path.substr(0, path.rfind('.'));
}

const Personality* findByName(std::span<const Personality> personalities, const std::string& name) {
    const auto found = std::ranges::find(personalities, name, &Personality::name);
    return found == personalities.end() ? nullptr : &*found;
}

Entrant readFile(const std::string& path, cellcade::Task* task) {
    if (path.ends_with(".so")) {
        return {.personality = {.name = nameFromPath(path)}, .module = path};
    }
    if (task == nullptr) {
        throw Error("{} cannot be read here", path);
    }
    Entrant entrant{.personality = Personality::parse(path, task->readText(path))};
    entrant.personality.name = nameFromPath(path);
    return entrant;
}

void giveLabels(LineUp& lineUp) {
    const auto isTaken = [&](const std::string& label) {
        return std::ranges::any_of(
            lineUp, [&](const Entrant& other) { return other.label == label || other.personality.name == label; });
    };
    for (Entrant& entrant : lineUp) {
        const std::string& name = entrant.personality.name;
        std::string label = name;
        if (std::ranges::count(lineUp, name, [](const Entrant& other) { return other.personality.name; }) > 1) {
            for (int number = 1; isTaken(label); ++number) {
                label = fmt::format("{}-{}", name, number);
            }
        }
        entrant.label = label;
    }
}

} // namespace

const std::vector<Personality>& builtInPersonalities(cellcade::Resources& resources) {
    std::vector<std::pair<std::string, const std::string*>> files;
    for (const char* name : {"aggressive", "restrained", "basic", "complex", "champion"}) {
        files.emplace_back(name, &resources.asset(fmt::format("personalities/{}.txt", name)));
    }
    return resources.shared("personalities", [&] {
        std::vector<Personality> all;
        all.reserve(files.size());
        for (const auto& [name, text] : files) {
            all.push_back(Personality::parse(name, *text));
        }
        return all;
    });
}

std::shared_ptr<const Player> makePlayer(cellcade::Resources& resources, const Traits& traits) {
    if (static_cast<Method>(traits.method) == Method::Analysis) {
        return makeAnalyst(standardBoard(resources), usualLandings(resources), traits);
    }
    return makeHabitPlayer(traits);
}

void Entrant::persist(cellcade::Archive& archive) {
    archive.field("label", label);
    archive.field("personality", personality);
    archive.field("module", module);
    if (archive.loading()) {
        player.reset();
    }
}

void Entrant::revive(cellcade::Resources& resources) {
    if (!player && !isHuman() && module.empty()) {
        player = makePlayer(resources, personality.traits);
    }
}

std::string nameFromPath(std::string_view path) {
    std::string name = cellcade::lowerCase(cellcade::trim(stemOf(path)));
    std::ranges::replace_if(
        name, [](char letter) { return std::string_view(" \t\n,.;:|#=\"").find(letter) != std::string_view::npos; },
        '-');
    name.erase(0, name.find_first_not_of("-+@"));
    return name.empty() || name == humanPlayer || name == randomPlayer ? "my-" + (name.empty() ? "player" : name)
                                                                       : name;
}

bool isPath(std::string_view item) {
    return item.find_first_of("./") != std::string_view::npos;
}

Entrant readEntrant(std::string_view item, cellcade::Random& random, cellcade::Resources& resources,
                    std::span<const Personality> own, cellcade::Task* task) {
    const std::vector<Personality>& builtIn = builtInPersonalities(resources);
    const std::string name = cellcade::lowerCase(item);
    const Personality* known = findByName(builtIn, name) ? findByName(builtIn, name) : findByName(own, name);
    Entrant entrant;
    if (isPath(item)) {
        entrant = readFile(std::string(item), task);
    } else if (name == humanPlayer) {
        entrant.personality.name = name;
    } else if (known || name == randomPlayer) {
        entrant.personality = known ? *known : random.pick(builtIn);
    } else {
        throw Error("there is no player \"{0}\"; choose aggressive, restrained, basic, complex, champion or random, "
                    "or give a file as {0}.txt or ./{0}",
                    item);
    }
    entrant.revive(resources);
    return entrant;
}

LineUp readLineUp(std::string_view list, std::uint64_t seed, cellcade::Resources& resources,
                  std::span<const Personality> own, cellcade::Task* task) {
    std::vector<std::string_view> items = cellcade::split(list, ',');
    std::erase(items, "");
    if (std::ssize(items) < fewestSeats || std::ssize(items) > mostSeats) {
        throw Error("a game takes {} to {} players, with commas between them, not {}", fewestSeats, mostSeats,
                    items.size());
    }
    cellcade::Random random(seed); // Games use the streams from 1 on.
    LineUp lineUp;
    for (const std::string_view item : items) {
        lineUp.push_back(readEntrant(item, random, resources, own, task));
    }
    giveLabels(lineUp);
    return lineUp;
}

void loadModules(LineUp& lineUp, cellcade::Task& task) {
    for (Entrant& entrant : lineUp) {
        if (!entrant.module.empty()) {
            using Factory = const Player* (*)(std::uint64_t);
            const Player* player =
                reinterpret_cast<Factory>(task.loadSymbol(entrant.module, "monopolyPlayer"))(playerAbi);
            if (player == nullptr) {
                throw Error("{} was built for another version of Cellcade; build it again", entrant.module);
            }
            entrant.player = {std::shared_ptr<void>(), player}; // The module owns it, and is never unloaded.
        }
    }
}

} // namespace monopoly
