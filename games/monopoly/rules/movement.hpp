#pragma once

#include "monopoly/rules/board.hpp"

#include <cellcade/random.hpp>

// How a token moves, apart from money. Both the game and the count of landing odds are built on this.
namespace monopoly {

struct Dice {
    int first = 1;
    int second = 1;

    static Dice thrown(cellcade::Random& random) {
        const auto both = static_cast<unsigned>(random.below(36));
        return {static_cast<int>(both / 6 + 1), static_cast<int>(both % 6 + 1)};
    }

    int total() const { return first + second; }
    bool isDouble() const { return first == second; }

    void persist(cellcade::Archive& archive);
};

enum class Throw : std::uint8_t {
    Moves,
    Escapes,  ///< From jail by a double: it moves, but does not roll again.
    PaysFine, ///< The last try in jail failed: it pays, then moves.
    Stays,
    Speeds, ///< A third double: it is now in jail.
};

struct Token {
    static constexpr int mostTries = 3;

    int square = goSquare;
    /// Thrown so far in this turn. While there are any, the token rolls again.
    int doubles = 0;
    /// Rolls left in jail; 0 when free.
    int tries = 0;

    bool jailed() const { return tries > 0; }
    void release() { tries = 0; }
    void imprison() { *this = {.square = jailSquare, .tries = mostTries}; }

    /// Applies the rules of doubles and jail, and says what follows. The caller moves the token.
    Throw take(Dice dice) {
        if (jailed()) [[unlikely]] {
            if (dice.isDouble()) {
                release();
                return Throw::Escapes;
            }
            return --tries == 0 ? Throw::PaysFine : Throw::Stays;
        }
        doubles = (doubles + 1) * static_cast<int>(dice.isDouble());
        if (doubles == 3) [[unlikely]] {
            imprison();
            return Throw::Speeds;
        }
        return Throw::Moves;
    }

    /// Returns whether it reached or passed Go, going forwards.
    bool advance(int steps) {
        const int end = square + steps;
        square = end + squareCount * (static_cast<int>(end < 0) - static_cast<int>(end >= squareCount));
        return end >= squareCount;
    }
};

/// How far a card sends a token that is on `from`: backwards if negative, and 0 if it does not travel.
inline int stepsFor(const Card& card, const Board& board, int from) {
    const auto stepsTo = [from](int square) { return (square - from + squareCount) % squareCount; };
    switch (card.effect) {
    case Effect::Advance:
        return stepsTo(card.amount);
    case Effect::NextRailroad:
        return stepsTo(firstFrom(board.groups[railroadGroup].deeds, from));
    case Effect::NextUtility:
        return stepsTo(firstFrom(board.groups[utilityGroup].deeds, from));
    case Effect::Back:
        return -card.amount;
    default:
        return 0;
    }
}

} // namespace monopoly
