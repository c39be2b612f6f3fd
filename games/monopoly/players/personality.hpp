#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cellcade {
class Archive;
}

namespace monopoly {

enum class Method : std::uint8_t { Habit, Analysis };
enum class BuildOrder : std::uint8_t { Dearest, Cheapest, Favourite, Random };
enum class TradeAnswer : std::uint8_t { Value, Coin };
enum class JailHabit : std::uint8_t { Leave, Stay, Early, Coin };

/// The values of a personality file. `settings()` says what each means. All are whole numbers, and a choice is its
/// place in the list, so that one table can read, write, edit and tune them.
struct Traits {
    int method = static_cast<int>(Method::Habit);
    int offersPerTurn = 1;
    int raisePercent = 50;

    int buyChance = 100;
    int reserve = 0;
    int favouriteFrom = 0;
    int favouriteTo = 39;
    int reserveElsewhere = 0;
    int bidPercent = 100;
    int buildOrder = static_cast<int>(BuildOrder::Dearest);
    int buildChance = 100;
    int tradeAnswer = static_cast<int>(TradeAnswer::Value);
    int askPercent = 100;
    int groupBonus = 0;
    int guardsGroups = 0;
    int offerPercent = 150;
    int offerLimitPercent = 300;
    int jail = static_cast<int>(JailHabit::Leave);

    int horizon = 15;
    int deedPercent = 90;
    int futureCash = 200;
    int wholeShare = 40;
    int nearShare = 30;
    int startShare = 10;
    int blockedNearShare = 20;
    int blockedStartShare = 8;
    int rivalryPercent = 50;
    int valueBidPercent = 90;
    int auctionBelowPercent = 80;
    int offerMargin = 30;
    int acceptMargin = 60;
    int cautionPercent = 100;
    int worstRentPercent = 10;
    int liftCushion = 200;
    int hoardBelow = 12;
    int stayAbove = 25;
    int patience = 50;

    bool operator==(const Traits&) const = default;
};

/// One key of a personality file.
struct Setting {
    enum class Use : std::uint8_t { Both, Habit, Analysis };

    std::string key;
    int Traits::* field = nullptr;
    Use use = Use::Both;
    std::string help;
    int lowest = 0;
    int highest = 0;
    /// If any, its values are these words.
    std::vector<std::string> choices;

    bool appliesTo(const Traits& traits) const;
    std::string show(const Traits& traits) const;
    /// Throws Error, saying what is allowed.
    void assign(Traits& traits, std::string_view text) const;
};

std::span<const Setting> settings();

/// A named way of playing.
struct Personality {
    std::string name;
    Traits traits;
    /// The comment on the first line of its file.
    std::string about;

    /// Reads lines of `key = value`. Throws Error, naming the line and the key, at any that is not a setting.
    static Personality parse(std::string name, std::string_view text);
    /// As a file, with each setting's meaning in a comment.
    std::string toText() const;

    void persist(cellcade::Archive& archive);
};

} // namespace monopoly
