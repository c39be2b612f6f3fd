#include "monopoly/window/preferences.hpp"

#include "monopoly/rules/house_rules.hpp"
#include "monopoly/tournament/tournament.hpp"

#include <cellcade/text.hpp>

namespace monopoly {
namespace {

using cellcade::Option;

Option live(std::string_view key, std::string label, std::string help, std::string initial,
            std::vector<std::string> choices = {}, std::string shortcut = {}) {
    return {std::string(key),   std::move(label), std::move(help), std::move(initial), std::move(choices), 0, 0, true,
            std::move(shortcut)};
}

std::vector<Option> listOptions() {
    std::vector<Option> all{
        {std::string(key::players), "Players", "Two to eight, with commas between. The Players sheet edits this.",
         "human,aggressive,complex,champion"},
        live(key::messages, "Messages", "Off: only your decisions. Person: what concerns you. On: everything.", "on",
             {"off", "person", "on"}, "V"),
        live(key::speed, "Speed", "How fast the computers play.", "normal", {"slow", "normal", "fast", "instant"}, "Z"),
        live(key::odds, "Landing odds", "Shows how often a roll ends on each square.", "off", {"off", "on"}, "O"),
    };
    all.insert(all.end(), ruleOptions().begin(), ruleOptions().end());
    all.push_back({std::string(key::game),
                   "Game number",
                   "Which game of the seed's tournament to open.",
                   "1",
                   {},
                   1,
                   Tournament::mostGames});
    all.push_back(live(key::entrants, "Tournament players", "The Tournament sheet edits this.",
                       std::string(classicField) + ",champion"));
    all.push_back({std::string(key::games),
                   "Tournament games",
                   "How many the Tournament sheet plays.",
                   "10000",
                   {},
                   1,
                   Tournament::mostGames,
                   true});
    all.push_back(live(key::personalities, "Own personalities", "The Personalities sheet edits this.", ""));
    return all;
}

template <class Enum>
Enum chosen(const cellcade::Context& context, std::string_view key) {
    const std::vector<std::string>& choices = optionNamed(key).choices;
    return static_cast<Enum>(std::ranges::find(choices, context.option(key)) - choices.begin());
}

/// Unlike a file, this may hold settings of both methods, so that trying the other method loses nothing.
Traits readTraits(std::string_view stored) {
    Traits traits;
    for (const std::string_view assignment : cellcade::split(stored, ' ')) {
        if (assignment.empty()) {
            continue;
        }
        const std::size_t equals = assignment.find('=');
        const auto setting = std::ranges::find(settings(), assignment.substr(0, equals), &Setting::key);
        if (setting == settings().end()) {
            throw cellcade::Error("there is no setting \"{}\"", assignment.substr(0, equals));
        }
        setting->assign(traits, assignment.substr(equals + 1));
    }
    return traits;
}

/// From "bold: reserve=0 jail=leave; shy: reserve=900".
std::vector<Personality> readPersonalities(std::string_view stored) {
    std::vector<Personality> own;
    for (const std::string_view item : cellcade::split(stored, ';')) {
        if (!item.empty() && std::ssize(own) < Preferences::mostOwnPersonalities) {
            const std::size_t colon = item.find(':');
            own.push_back({.name = nameFromPath(item.substr(0, colon)), .traits = readTraits(item.substr(colon + 1))});
        }
    }
    return own;
}

} // namespace

const std::vector<Option>& options() {
    static const std::vector<Option> all = listOptions();
    return all;
}

const Option& optionNamed(std::string_view key) {
    return *std::ranges::find(options(), key, &Option::key);
}

Preferences::Preferences(const cellcade::Context& context)
    : players(context.option(key::players)),
      entrants(context.option(key::entrants)),
      games(context.number(key::games)),
      messages(chosen<Messages>(context, key::messages)),
      speed(chosen<Speed>(context, key::speed)),
      showsOdds(context.isOn(key::odds)) {
    for (const Option& rule : ruleOptions()) {
        setRule(rules, rule.key, context.option(rule.key));
    }
    try {
        own = readPersonalities(context.option(key::personalities));
    } catch (const cellcade::Error& error) {
        fault = error.what();
    }
}

void storePersonalities(cellcade::Context& context, const std::vector<Personality>& own) {
    const Traits defaults;
    std::string stored;
    for (const Personality& personality : own) {
        stored += (stored.empty() ? "" : "; ") + personality.name + ':';
        for (const Setting& setting : settings()) {
            if (setting.appliesTo(personality.traits) || personality.traits.*setting.field != defaults.*setting.field) {
                stored += ' ' + setting.key + '=' + setting.show(personality.traits);
            }
        }
    }
    context.setOption(key::personalities, stored);
}

std::vector<std::string> itemsOf(std::string_view list) {
    std::vector<std::string> items;
    for (const std::string_view item : cellcade::split(list, ',')) {
        if (!item.empty()) {
            items.push_back(isPath(item) ? std::string(item) : cellcade::lowerCase(item));
        }
    }
    return items;
}

std::string listOf(const std::vector<std::string>& items) {
    std::string list;
    for (const std::string& item : items) {
        list += (list.empty() ? "" : ",") + item;
    }
    return list;
}

} // namespace monopoly
