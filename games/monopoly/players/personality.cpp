#include "monopoly/players/personality.hpp"

#include "monopoly/rules/table.hpp"

#include <cellcade/archive.hpp>
#include <cellcade/option.hpp>
#include <cellcade/text.hpp>

#include <algorithm>

namespace monopoly {
namespace {

using cellcade::Error;
using enum Setting::Use;

Setting choice(std::string key, int Traits::* field, Setting::Use use, std::string help,
               std::vector<std::string> words) {
    const int last = static_cast<int>(words.size()) - 1;
    return {std::move(key), field, use, std::move(help), 0, last, std::move(words)};
}

std::vector<Setting> listSettings() {
    using T = Traits;
    return {
        choice("method", &T::method, Both, "Follows rules of thumb, or weighs each move", {"habit", "analysis"}),
        {"offers-per-turn", &T::offersPerTurn, Both, "Most offers that it makes in a turn", 0, Table::offersPerTurn},
        {"raise-percent", &T::raisePercent, Both, "Added to a refused offer, in % of the price asked for", 25, 300},

        {"buy-chance", &T::buyChance, Habit, "Chance, in %, that it wants a deed on sale", 0, 100},
        {"reserve", &T::reserve, Habit, "Cash that it keeps after any spending", 0, 5000},
        {"favourite-from", &T::favouriteFrom, Habit, "First square of its favourite stretch; Go is 0", 0, 39},
        {"favourite-to", &T::favouriteTo, Habit, "Last square of its favourite stretch", 0, 39},
        {"reserve-elsewhere", &T::reserveElsewhere, Habit, "More cash kept when spending off that stretch", 0, 5000},
        {"bid-percent", &T::bidPercent, Habit, "Its highest bid, in % of the list price", 0, 1000},
        choice("build-order", &T::buildOrder, Habit, "Which streets get houses first",
               {"dearest", "cheapest", "favourite", "random"}),
        {"build-chance", &T::buildChance, Habit, "Chance, in %, that it builds when it could", 0, 100},
        choice("trade-answer", &T::tradeAnswer, Habit, "Judges an offer by value, or tosses a coin", {"value", "coin"}),
        {"ask-percent", &T::askPercent, Habit, "Wants more than this % of the value it gives", 0, 1000},
        {"group-bonus", &T::groupBonus, Habit, "Cash value that it puts on completing a group", 0, 5000},
        choice("guards-groups", &T::guardsGroups, Habit, "Completes a rival's group only for one of its own",
               {"off", "on"}),
        {"offer-percent", &T::offerPercent, Habit, "Its first offer, in % of the list price", 0, 1000},
        {"offer-limit-percent", &T::offerLimitPercent, Habit, "Its last offer, in % of the list price", 0, 1000},
        choice("jail", &T::jail, Habit, "When it leaves; early is while deeds are unsold",
               {"leave", "stay", "early", "coin"}),

        {"horizon", &T::horizon, Analysis, "Rolls by each rival over which rent must pay back", 1, 60},
        {"deed-percent", &T::deedPercent, Analysis, "Worth of a deed apart from rent, in % of its price", 30, 150},
        {"future-cash", &T::futureCash, Analysis, "Income that it counts on for building", 0, 1000},
        {"whole-share", &T::wholeShare, Analysis, "% of a group's promise in owning all of it", 0, 150},
        {"near-share", &T::nearShare, Analysis, "The same for all but one, which the bank has", 0, 100},
        {"start-share", &T::startShare, Analysis, "The same for a first street, the bank having the rest", 0, 100},
        {"blocked-near-share", &T::blockedNearShare, Analysis, "The same for all but one, which a rival has", 0, 100},
        {"blocked-start-share", &T::blockedStartShare, Analysis, "The same for one street among rivals", 0, 100},
        {"rivalry-percent", &T::rivalryPercent, Analysis, "% of a rival's gain that it counts as its loss", 0, 150},
        {"value-bid-percent", &T::valueBidPercent, Analysis, "Its highest bid, in % of a deed's worth to it", 20, 150},
        {"auction-below-percent", &T::auctionBelowPercent, Analysis,
         "Prefers an auction if no rival has this % of the price", 0, 300},
        {"offer-margin", &T::offerMargin, Analysis, "Least gain for which it makes an offer", 1, 400},
        {"accept-margin", &T::acceptMargin, Analysis, "Least gain for which it accepts one", 1, 600},
        {"caution-percent", &T::cautionPercent, Analysis, "Keeps this % of its next roll's mean rent", 0, 500},
        {"worst-rent-percent", &T::worstRentPercent, Analysis, "And this % of the highest rent it faces", 0, 100},
        {"lift-cushion", &T::liftCushion, Analysis, "More cash kept before lifting a lone deed's mortgage", 0, 1000},
        {"hoard-below", &T::hoardBelow, Analysis, "Denies rivals houses if the bank has fewer than this", 0, 33},
        {"stay-above", &T::stayAbove, Analysis, "Stays in jail if a roll's mean rent is above this", 0, 100},
        {"patience", &T::patience, Analysis, "Rounds before it starts to give ground in a deadlock", 10, 100},
    };
}

/// "Buy_Chance" and "buy chance" are both "buy-chance".
const Setting& settingNamed(std::string_view typed) {
    std::string key = cellcade::lowerCase(typed);
    std::ranges::replace_if(key, [](char letter) { return letter == '_' || letter == ' '; }, '-');
    const auto found = std::ranges::find(settings(), key, &Setting::key);
    if (found == settings().end()) {
        throw Error("there is no setting \"{}\"", typed);
    }
    return *found;
}

const Setting& readLine(Traits& traits, std::string_view line) {
    // The other separators are for two columns saved from a spreadsheet.
    const std::size_t separator = line.find_first_of("=:,;\t");
    if (separator == std::string_view::npos) {
        throw Error("\"{}\" is not KEY = VALUE; a comment starts with #", line);
    }
    const Setting& setting = settingNamed(cellcade::trim(line.substr(0, separator)));
    std::string_view value = cellcade::trim(line.substr(separator));
    setting.assign(traits, value.substr(value.find_first_of("=:,;") == 0 ? 1 : 0));
    return setting;
}

} // namespace

bool Setting::appliesTo(const Traits& traits) const {
    return use == Both || (use == Analysis) == (traits.method == static_cast<int>(Method::Analysis));
}

std::string Setting::show(const Traits& traits) const {
    return choices.empty() ? std::to_string(traits.*field) : choices[traits.*field];
}

void Setting::assign(Traits& traits, std::string_view text) const {
    text = cellcade::trim(text);
    text.remove_prefix(text.starts_with('$') ? 1 : 0);
    text.remove_suffix(text.ends_with('%') ? 1 : 0);
    const std::string value =
        cellcade::Option{.key = key, .choices = choices, .lowest = lowest, .highest = highest}.accept(text);
    traits.*field = choices.empty() ? std::stoi(value) : std::ranges::find(choices, value) - choices.begin();
}

std::span<const Setting> settings() {
    static const std::vector<Setting> all = listSettings();
    return all;
}

Personality Personality::parse(std::string name, std::string_view text) {
    Personality personality{.name = std::move(name)};
    std::vector<const Setting*> given;
    int number = 0;
    for (std::string_view line : cellcade::splitLines(text)) {
        if (++number == 1 && line.starts_with('#')) {
            personality.about = cellcade::trim(line.substr(1));
        }
        line = cellcade::trim(line.substr(0, line.find('#')));
        if (line.find_first_not_of(",;") == std::string_view::npos) {
            continue;
        }
        try {
            given.push_back(&readLine(personality.traits, line));
            if (std::ranges::count(given, given.back()) > 1) {
                throw Error("{} is set twice", given.back()->key);
            }
        } catch (const Error& error) {
            throw Error("{}, line {}: {}", personality.name, number, error.what());
        }
    }
    if (given.empty()) {
        throw Error("{} has no settings", personality.name);
    }
    for (const Setting* setting : given) {
        if (!setting->appliesTo(personality.traits)) {
            throw Error("{}: {} needs method = {}", personality.name, setting->key,
                        setting->use == Habit ? "habit" : "analysis");
        }
    }
    return personality;
}

std::string Personality::toText() const {
    std::string text = about.empty() ? "" : "# " + about + '\n';
    for (const Setting& setting : settings()) {
        if (setting.appliesTo(traits)) {
            text += fmt::format("{:<28}# {}\n", setting.key + " = " + setting.show(traits) + ' ', setting.help);
        }
    }
    return text;
}

void Personality::persist(cellcade::Archive& archive) {
    archive.field("name", name);
    for (const Setting& setting : settings()) {
        archive.field(setting.key, traits.*setting.field, setting.lowest, setting.highest);
    }
}

} // namespace monopoly
