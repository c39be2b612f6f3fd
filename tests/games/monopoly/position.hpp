#pragma once

#include "monopoly/rules/game.hpp"
#include "support/player.hpp"

#include <numeric>

namespace monopoly {

inline cellcade::Resources& resources() {
    return *builtGame("monopoly").resources;
}

inline const Board& board() {
    return standardBoard(resources());
}

constexpr int mediterranean = 1;
constexpr int baltic = 3;
constexpr int reading = 5;
constexpr int electric = 12;
constexpr int stJames = 16;
constexpr int tennessee = 18;
constexpr int newYork = 19;
constexpr int parkPlace = 37;
constexpr int boardwalk = 39;
constexpr Deeds browns = only(mediterranean) | only(baltic);
constexpr Deeds oranges = only(stJames) | only(tennessee) | only(newYork);
constexpr Deeds blues = only(parkPlace) | only(boardwalk);

/// A position to arrange by hand: three players with $1,500, seat 0 to roll, the decks in the order of their files.
struct Position {
    Table table;
    Secrets secrets;

    Position() {
        const Game opening(board(), Rules(), 3, cellcade::Random());
        table = opening.table();
        for (Deck& deck : secrets.decks) {
            std::iota(deck.order.begin(), deck.order.end(), 0);
        }
    }

    Seat& seat(int index) { return table.seats[index]; }

    void build(Deeds streets, int level) {
        for (const int street : Each{streets}) {
            table.levels[street] = level;
        }
    }

    Game game() const { return {table, secrets}; }

    /// The game after seat 0 has rolled these dice from this square.
    Game afterRoll(int from, Dice dice) {
        seat(0).token.square = from;
        secrets.nextDice = dice;
        Game rolled = game();
        rolled.play(0, Move::roll());
        return rolled;
    }
};

} // namespace monopoly
