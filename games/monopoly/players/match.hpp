#pragma once

#include "monopoly/players/player.hpp"
#include "monopoly/rules/game.hpp"

#include <cellcade/error.hpp>

namespace monopoly {

/// Who plays each seat; null for a person.
using Players = std::array<const Player*, mostSeats>;

/// A computer player's answer was against the rules.
class Foul : public cellcade::Error {
public:
    Foul(int culprit, std::string_view objection) : Error("{}", objection), seat(culprit) {}

    int seat;
};

/// A game, and the order in which its players are asked. Tournaments and the window both play through this, so one
/// seed gives one game in either.
class Match {
public:
    Match(const Board& board, const Rules& rules, int seatCount, cellcade::Random random);

    const Table& table() const { return game_.table(); }

    /// Has a computer make one move. Returns false if the game is over or waits for a person. Throws Foul.
    bool step(const Players& players, Journal* journal = nullptr);
    /// Steps for as long as it can.
    void playOn(const Players& players, Journal* journal = nullptr);
    /// A person's move. See Game::play.
    void play(int seat, const Move& move, Journal* journal = nullptr);

    void persist(cellcade::Archive& archive);

private:
    /// What a player said it would wait for.
    struct Reminder {
        int improveAt = 0;
        int proposeAt = 0;

        void persist(cellcade::Archive& archive);
    };

    bool stepBeforeRoll(const Players& players, Journal* journal);
    bool hearProposal(const Player* player, Journal* journal);
    bool hearImprovement(const Player* player, int seat, Journal* journal);
    void remind();
    Move answerOf(const Player& player);
    void obey(int seat, const Move& move, Journal* journal);

    cellcade::Random coin_;
    Game game_;
    std::array<Reminder, mostSeats> reminders_{};
    /// Who is yet to be asked before this roll. Players who wait for cash are added once, when the last roll is over.
    Seats improvers_ = 0;
    Seats proposers_ = 0;
    bool reminded_ = false;
};

} // namespace monopoly
