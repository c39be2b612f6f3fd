#pragma once

#include "monopoly/rules/entry.hpp"
#include "monopoly/rules/movement.hpp"

#include <algorithm>

namespace monopoly {

/// What the players agree on before they start.
struct Rules {
    static constexpr int mostStartingCash = 1'000'000;
    static constexpr int mostRounds = 10'000;

    int startingCash = 1500;
    /// Taxes, fines and card fees go to whoever lands on Free Parking.
    bool parkingPot = false;
    bool noAuctions = false;
    /// For landing exactly on Go.
    bool doubleSalary = false;
    int maxRounds = 500;

    void persist(cellcade::Archive& archive);
};

/// The question that Table::decider must answer. Saves hold these as numbers.
enum class Phase : std::uint8_t {
    Roll,    ///< Before a roll, when anyone may also build, sell, mortgage, lift or make an offer.
    Buy,     ///< Accept or Decline the deed landed on, perhaps after raising cash.
    Auction, ///< Bid or Decline, perhaps after raising cash for a deed.
    Offer,   ///< Accept or Decline.
    Debt,    ///< Sell, mortgage or trade until the debt is paid, or go bankrupt if it cannot be.
    Over,
};

struct Debt {
    int amount = 0;
    int creditor = bank;
    Act reason = Act::Rent;
    int square = nowhere;
};

struct Seat {
    int cash = 0;
    Token token;
    Deeds deeds = 0;
    Deeds cards = 0;
    Debt debt;
    /// From 1 for the winner; 0 while still playing.
    int place = 0;

    void persist(cellcade::Archive& archive);
};

enum class Lot : std::uint8_t { Deed, House, Hotel };

struct Auction {
    Lot lot = Lot::Deed;
    /// The deed, or the street on which the leader would build.
    int square = 0;
    int price = 0;
    int leader = bank;
    /// Who may bid again.
    Seats bidders = 0;

    void persist(cellcade::Archive& archive);
};

/// What one player has offered in vain.
struct Refusals {
    static constexpr int none = -2 * mostCash;

    /// For each partner, all that was on either side of a refused offer.
    std::array<Deeds, mostSeats> items{};
    /// For each Trade::subject, the highest premium that was refused.
    std::array<int, squareCount + deckCount> premiums;

    Refusals() { premiums.fill(none); }
    void persist(cellcade::Archive& archive);
};

/// All that a person at the table can see. The order of the cards and the dice to come are not here.
struct Table {
    static constexpr int offersPerTurn = 3;

    const Board* board = nullptr;
    Rules rules;
    int seatCount = 0;
    std::array<Seat, mostSeats> seats{};
    std::array<int, squareCount> levels{};
    Deeds mortgaged = 0;
    /// Mortgaged deeds that changed hands since the last roll, and can be lifted without more interest.
    Deeds interestPaid = 0;
    int pot = 0;

    Phase phase = Phase::Roll;
    int decider = 0;
    /// Whose turn it is.
    int current = 0;
    int round = 1;
    int turns = 1;
    Dice dice;
    /// Whether a roll is still being played out.
    bool rolled = false;
    /// Steps that the current player takes once its fine is paid.
    int stepsDue = 0;
    /// Deeds that wait for their auction.
    Deeds forSale = 0;
    Auction auction;
    Trade offer;
    /// Offers made in this turn.
    std::array<int, mostSeats> offers{};
    std::array<Refusals, mostSeats> refusals;

    // The rest follows from the above. The rules keep it up to date, so that questions are quick.

    Seats solvent = 0;
    Seats debtors = 0;
    int houses = houseCount; ///< In the bank.
    int hotels = hotelCount;
    /// The list price of each player's buildings.
    std::array<int, mostSeats> invested{};
    std::array<int, squareCount> owners{};
    /// What a visitor owes now; at a utility, for each pip.
    std::array<int, squareCount> rents{};
    Deeds unowned = 0;
    /// The streets of the colour groups of which the bank has none, and of those that have one owner.
    Deeds soldOut = 0;
    Deeds monopolies = 0;
    /// The streets of the groups that have a building.
    Deeds developed = 0;
    /// Where even building allows a house next, a hotel next, and a sale.
    Deeds houseSites = 0;
    Deeds hotelSites = 0;
    Deeds saleSites = 0;

    const Square& square(int index) const { return (*board)[index]; }
    Seats rivalsOf(int seat) const { return solvent & ~only(seat); }
    bool capped() const { return phase == Phase::Over && sizeOf(solvent) > 1; }

    /// Where `seat` may put that kind of building, if it has the cash.
    Deeds sites(int seat, Lot lot) const {
        if (lot == Lot::Hotel) {
            return hotels > 0 ? seats[seat].deeds & hotelSites : 0;
        }
        return houses > 0 ? seats[seat].deeds & houseSites : 0;
    }
    Deeds sites(int seat) const { return sites(seat, Lot::House) | sites(seat, Lot::Hotel); }
    Deeds sellable(int seat) const { return seats[seat].deeds & saleSites; }
    Deeds mortgageable(int seat) const { return seats[seat].deeds & ~mortgaged & ~developed; }
    Deeds tradeable(int seat) const { return (seats[seat].deeds & ~developed) | seats[seat].cards; }

    int costToLift(int deed) const {
        return square(deed).loan() + (has(interestPaid, deed) ? 0 : square(deed).interest());
    }

    /// What the bank would lend on those of `deeds` that are not mortgaged.
    int loansOn(Deeds deeds) const { return board->priceOf(deeds & board->deeds & ~mortgaged) / 2; }

    /// What whoever receives `deeds` must pay the bank at once.
    int interestOn(Deeds deeds) const { return board->interestOn(deeds & mortgaged); }

    /// The list price, less what is owed on mortgages.
    int equityIn(Deeds deeds) const { return board->priceOf(deeds) - board->priceOf(deeds & mortgaged) / 2; }

    /// The cash that `seat` would have after selling and mortgaging everything.
    int raisable(int seat) const { return seats[seat].cash + invested[seat] / 2 + loansOn(seats[seat].deeds); }
    int netWorth(int seat) const { return seats[seat].cash + invested[seat] + equityIn(seats[seat].deeds); }

    /// The lowest bid that the auction takes. `site` matters only for a building.
    int lowestBid(int site = nowhere) const {
        return std::max(auction.price + 1, auction.lot == Lot::Deed || site == nowhere ? 1 : square(site).housePrice);
    }

    /// The cash that the trade's proposer would be left with.
    int cashAfter(const Trade& trade) const { return seats[trade.from].cash - trade.cash - interestOn(trade.take); }

    /// The premium that an offer must beat, because its partner has refused as much for the same things.
    int premiumRefused(const Trade& trade) const {
        const Refusals& past = refusals[trade.from];
        return hasAll(past.items[trade.to], trade.give | trade.take) ? past.premiums[trade.subject()] : Refusals::none;
    }
};

} // namespace monopoly
