#pragma once

#include "monopoly/rules/table.hpp"

namespace monopoly {

/// A deck as a ring: a used card goes to the bottom by staying where it is. A release card that a player holds is
/// passed over, and is moved to the bottom when it comes back.
struct Deck {
    std::array<int, deckSize> order{};
    int top = 0;

    void persist(cellcade::Archive& archive);
};

/// What no player can see.
struct Secrets {
    /// Thrown one roll ahead, so that the processor learns sooner where a token lands.
    Dice nextDice;
    cellcade::Random dice{0};
    std::array<Deck, deckCount> decks;
    /// How far the leader of the auction will go.
    int leadersLimit = 0;
};

/// What a move changed besides cash, so that players need not think again when nothing has.
struct Changes {
    /// Whose deeds, mortgages or chances to build.
    Seats holdings = 0;
    /// The deeds that changed hands.
    Deeds conveyed = 0;
};

/// One game, as a value. It always stands at a question, Table::phase, and moves on only by a legal answer.
class Game {
public:
    /// Shuffles the decks. Seat 0 starts.
    Game(const Board& board, const Rules& rules, int seatCount, cellcade::Random random);
    /// Takes up a position, and works out the part of the table that follows from the rest.
    Game(const Table& table, const Secrets& secrets);

    const Table& table() const { return table_; }

    /// Makes a move, and plays on to the next question. If there is a journal, all that happens is added to it.
    /// Throws Error with the `objection`, and changes nothing, if the move is against the rules.
    Changes play(int seat, const Move& move, Journal* journal = nullptr);

    /// `play` for a roll, without the checks that it does not need. The phase must be Roll.
    void roll(Journal* journal = nullptr);

    /// Loading refuses a position that the rules could not go on from.
    void persist(cellcade::Archive& archive);

private:
    void derive();

    Table table_;
    Secrets secrets_;
};

} // namespace monopoly
