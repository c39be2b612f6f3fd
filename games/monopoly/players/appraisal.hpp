#pragma once

#include "monopoly/players/personality.hpp"
#include "monopoly/rules/odds.hpp"
#include "monopoly/rules/table.hpp"

namespace monopoly {

/// Puts a value in dollars on a player's position, from the landing odds: its cash and deeds, the rent that it will
/// earn once it has built what it can afford, and a share of what its unfinished groups promise. It works in whole
/// numbers, so that every machine plays the same game.
class Appraiser {
public:
    /// Rent for each roll of a rival is counted in parts of a dollar.
    static constexpr int partsPerDollar = 1000;

    Appraiser(const Board& board, const Landings& landings, const Traits& traits);

    /// For a player who held these deeds and this cash, while the bank held `unowned`.
    int worth(const Table& table, Deeds deeds, int cash, Deeds unowned) const;
    int worthNow(const Table& table, int seat) const;
    /// For the trade's proposer.
    int worthAfter(const Table& table, const Trade& trade) const;
    /// How much of a rival's gain is this player's loss.
    int envy(const Table& table, int rivalsGain) const;

    /// What is left of a reason not to trade: all of it at first, and nothing once patience has run out twice over.
    /// Without this, players who all block well would sit on their deeds for ever.
    int insisted(const Table& table, int amount) const;

    /// The parts that a rent at a square brings in for each roll.
    int flow(int square, int rent) const { return odds_[square] * rent; }
    /// The parts that a thousand dollars of building earns there, looking past the poor first houses to the third.
    int yield(int street, int level) const { return yields_[street][level]; }
    /// The dollars that a flow adds up to within the horizon.
    int payback(const Table& table, int flow) const {
        return static_cast<int>(std::int64_t{flow} * traits_.horizon * (sizeOf(table.solvent) - 1) / partsPerDollar);
    }

private:
    struct Colour {
        Deeds streets = 0;
        int size = 0;
        int housePrice = 0;
        /// Of the first houses on its dearest street.
        int yield = 0;
        /// By the number of buildings on the whole group, a hotel being five.
        std::array<int, largestGroup * hotelLevel + 1> flows{};
        /// Shares of the flow that it promises with three houses on each street: for all of it, and for part of it by
        /// whether only one street is missing and whether the bank has all that is.
        int wholeShare = 0;
        std::array<std::array<int, 2>, 2> shares{};
    };

    Colour appraiseColour(const Board& board, Deeds streets) const;
    int looseFlow(const Table& table, Deeds deeds, Deeds unowned) const;

    Traits traits_;
    std::array<int, squareCount> odds_{};
    Totals<int, std::plus<>> oddsOf_;
    std::array<std::array<int, hotelLevel>, squareCount> yields_{};
    /// The best to build on first.
    std::array<Colour, colourCount> colours_;
};

} // namespace monopoly
