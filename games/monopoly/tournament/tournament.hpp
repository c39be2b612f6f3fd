#pragma once

#include "monopoly/players/match.hpp"
#include "monopoly/players/roster.hpp"

#include <functional>

namespace monopoly {

/// All that decides a tournament's result.
struct Tournament {
    static constexpr std::int64_t mostGames = 1'000'000'000'000;

    std::uint64_t seed = 0;
    std::int64_t games = 0;
    Rules rules;
    LineUp lineUp;

    void persist(cellcade::Archive& archive);
};

/// One of `count` near-equal runs of a tournament's games, from 1.
struct Shard {
    static constexpr std::int64_t mostShards = 1'000'000;

    std::int64_t index = 1;
    std::int64_t count = 1;

    /// Reads "2/8". Throws Error.
    static Shard parse(std::string_view text);
    std::int64_t gamesBefore(std::int64_t games) const { return games * (index - 1) / count; }
    std::int64_t gamesIn(std::int64_t games) const { return games * index / count - gamesBefore(games); }
};

/// One game of a tournament. It depends on the seed and its number alone, and so not on who plays the other games.
class Fixture {
public:
    /// Games are numbered from 1.
    Fixture(const Board& board, const Tournament& tournament, std::int64_t game);

    Players players(const LineUp& lineUp) const;

    std::int64_t number;
    /// For each seat, its place in the line-up.
    std::array<int, mostSeats> entrants{};
    Match match;
};

/// Sums over games, from which all figures follow.
struct Tally {
    std::int64_t games = 0;
    std::int64_t capped = 0;
    std::int64_t turns = 0;
    std::int64_t rounds = 0;
    /// By place in the line-up.
    std::array<std::int64_t, mostSeats> wins{};
    std::array<std::int64_t, mostSeats> places{};

    void add(const Fixture& finished);
    Tally& operator+=(const Tally& other);
    bool operator==(const Tally&) const = default;

    /// 0 if there are no games.
    double perGame(std::int64_t sum) const;
    /// Wilson's 95% interval for an entrant's chance to win.
    std::array<double, 2> interval(int entrant) const;

    void persist(cellcade::Archive& archive);
};

/// A file to which each game adds lines, in the order of the games.
struct Record {
    cellcade::Output* output = nullptr;
    /// Whether `write` needs the journal, which is otherwise left empty.
    bool readsJournal = false;
    /// Runs on any thread.
    std::function<void(std::string& text, const Fixture& finished, const Journal& journal)> write;
};

/// Plays a game to its end. Throws Error, naming the player, if one breaks the rules.
void playOut(Fixture& fixture, const LineUp& lineUp, Journal* journal = nullptr);

/// Plays a shard on the task's threads. Every entrant must have its player. If cancelled, it returns a part.
Tally playTournament(cellcade::Task& task, const Tournament& tournament, Shard shard = {},
                     std::span<const Record> records = {});

} // namespace monopoly
