#pragma once

#include "blackjack/rules.hpp"

#include <cellcade/task.hpp>

#include <string_view>

namespace blackjack {

/// Basic strategy by totals, for one set of rules: a row for each kind of hand, and a column for each up card from 2
/// to the ace.
class Strategy {
public:
    static constexpr int firstSoft = 12;
    static constexpr int firstPair = 20;
    static constexpr int rows = 30;

    struct Place {
        int row = 0;
        int column = 0;
        bool operator==(const Place&) const = default;
    };

    explicit Strategy(const Rules& rules);

    /// "16", "A,7" or "8,8".
    static std::string_view nameOf(int row);
    /// Moves in order of preference: "Ds" is to double if that is allowed, or else to stand.
    std::string_view entry(Place place) const { return entries_[place.row][place.column]; }
    /// The table must be playing a hand.
    static Place placeOf(const Table& table);
    /// A move that the table allows. It must be waiting for one.
    Move advise(const Table& table) const;

private:
    std::array<std::array<std::string_view, 10>, rows> entries_;
};

/// 'H', 'S', 'D', 'P' (split) or 'R' (surrender), in either case.
Move moveOf(char letter);

/// The player's gains over many rounds of one chip.
struct Tally {
    std::int64_t rounds = 0;
    std::int64_t sum = 0;
    std::int64_t sumOfSquares = 0;

    /// The house's share of each first bet. There must have been a round.
    double edge() const;
    double standardError() const;

    void persist(cellcade::Archive& archive);
};

/// Plays basic strategy at a Table. The result depends on the seed, and not on the number of threads.
struct Simulation {
    static constexpr std::string_view name = "simulate";
    static constexpr std::int64_t mostRounds = 1'000'000'000'000;

    Rules rules;
    std::int64_t rounds = 1;
    std::uint64_t seed = 0;

    Tally run(cellcade::Task& task) const;
    void persist(cellcade::Archive& archive);
};

} // namespace blackjack
