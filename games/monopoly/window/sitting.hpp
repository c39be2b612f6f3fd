#pragma once

#include "monopoly/tournament/tournament.hpp"

#include <optional>

namespace monopoly {

/// One game at the window: who sits where, the match, and all that has happened in it.
class Sitting {
public:
    /// Seats the game with that number, just as the tournament would.
    Sitting(cellcade::Resources& resources, Tournament origin, std::int64_t number);

    /// The same game from its start.
    Sitting replayed() const { return {*resources_, origin_, fixture_.number}; }

    const Table& table() const { return fixture_.match.table(); }
    const Journal& journal() const { return journal_; }
    const LineUp& lineUp() const { return origin_.lineUp; }
    std::uint64_t seed() const { return origin_.seed; }
    std::int64_t number() const { return fixture_.number; }
    /// For each seat, its net worth at the start and after each round, the one under way included.
    const std::vector<std::vector<int>>& worths() const { return worths_; }

    Seats humans() const;
    /// As it starts a sentence: "You", "Player 2", "Aggressive".
    std::string name(int seat) const;
    /// By seat, as they stand within a sentence.
    std::vector<std::string> names() const;
    std::string narrate(const Entry& entry) const;

    /// A module that must be loaded before the game can go on, or else empty.
    std::string missingModule() const;
    /// Takes the players of modules from a copy of the line-up in which they are loaded.
    void adoptModules(const LineUp& loaded);

    /// What would happen if a computer moved now, or nothing if it is not for a computer to move.
    std::optional<Journal> foresee() const;
    /// What a person's roll would bring.
    Journal foreseeRoll() const;
    /// Has a computer move. Throws Error if it breaks the rules.
    void step();
    /// A person's move. Throws Error if it is against the rules.
    void play(int seat, const Move& move);

    void persist(cellcade::Archive& archive);

private:
    const Entrant& entrant(int seat) const { return origin_.lineUp[fixture_.entrants[seat]]; }
    void noteWorths();

    cellcade::Resources* resources_;
    Tournament origin_;
    Fixture fixture_;
    Journal journal_;
    std::vector<std::vector<int>> worths_;
};

} // namespace monopoly
