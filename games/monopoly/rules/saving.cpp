// How a game is saved, and what a loaded one must satisfy.
#include "monopoly/rules/game.hpp"
#include "monopoly/rules/legality.hpp"

#include <cellcade/archive.hpp>

namespace monopoly {
namespace {

using cellcade::Archive;

constexpr Deeds allSquares = firstFew(squareCount);
constexpr Deeds allItems = allSquares | releaseCards;

bool holdingsAreSound(const Table& table) {
    Deeds held = 0;
    for (int index = 0; index < mostSeats; ++index) {
        const Seat& seat = table.seats[index];
        const Deeds items = seat.deeds | seat.cards;
        const bool owesSoundly = seat.debt.creditor < 0 || has(table.rivalsOf(index), seat.debt.creditor);
        const bool isOut = items == 0 && seat.debt.amount == 0;
        if (!hasAll(table.board->deeds, seat.deeds) || !hasAll(releaseCards, seat.cards) || (held & items) != 0 ||
            !owesSoundly || !(has(table.solvent, index) || isOut)) {
            return false;
        }
        held |= items;
    }
    return hasAll(held & allSquares, table.mortgaged) && hasAll(table.mortgaged, table.interestPaid) &&
           hasAll(table.board->deeds & ~held, table.forSale);
}

bool buildingsAreSound(const Table& table) {
    for (int street = 0; street < squareCount; ++street) {
        const Deeds family = table.square(street).family;
        if (table.levels[street] > 0 && (!has(table.monopolies, street) || (family & table.mortgaged) != 0)) {
            return false;
        }
        for (const int neighbour : Each{family}) {
            if (table.levels[street] > table.levels[neighbour] + 1) {
                return false;
            }
        }
    }
    return table.houses >= 0 && table.hotels >= 0;
}

bool auctionIsSound(const Table& table, int leadersLimit) {
    const Auction& auction = table.auction;
    if (!hasAll(table.solvent, auction.bidders) || !has(auction.bidders, table.decider) ||
        auction.leader == table.decider || auction.price > leadersLimit) {
        return false;
    }
    const bool isLed = auction.leader != bank;
    if (isLed ? !has(table.solvent, auction.leader) || table.seats[auction.leader].cash < leadersLimit
              : leadersLimit > 0) {
        return false;
    }
    if (auction.lot == Lot::Deed) {
        return has(table.unowned & ~table.forSale, auction.square);
    }
    for (const int bidder : Each{auction.bidders}) {
        if (table.sites(bidder, auction.lot) == 0) {
            return false;
        }
    }
    return isLed && has(table.sites(auction.leader, auction.lot), auction.square);
}

bool questionIsSound(const Table& table, int leadersLimit) {
    if (table.phase == Phase::Over) {
        return table.solvent != 0;
    }
    const Seat& decider = table.seats[table.decider];
    const bool moverCanGoOn = has(table.solvent, table.current) ||
                              (table.rolled && table.stepsDue == 0 && table.seats[table.current].token.doubles == 0);
    if (sizeOf(table.solvent) < fewestSeats || !has(table.solvent, table.decider) || !moverCanGoOn) {
        return false;
    }
    switch (table.phase) {
    case Phase::Buy:
        return table.decider == table.current && has(table.unowned & ~table.forSale, decider.token.square);
    case Phase::Auction:
        return auctionIsSound(table, leadersLimit);
    case Phase::Offer:
        return table.decider == table.offer.to && has(table.solvent, table.offer.from) &&
               objectionToTerms(table, table.offer).empty();
    case Phase::Debt:
        return decider.debt.amount > decider.cash;
    default:
        return table.decider == table.current && !table.rolled && table.stepsDue == 0 &&
               (table.debtors | table.forSale) == 0;
    }
}

void persistTurn(Table& table, Archive& archive) {
    archive.field("phase", table.phase, Phase::Roll, Phase::Over);
    archive.field("decider", table.decider, 0, table.seatCount - 1);
    archive.field("current", table.current, 0, table.seatCount - 1);
    archive.field("round", table.round, 1, table.rules.maxRounds);
    archive.field("turns", table.turns, 1, Rules::mostRounds * mostSeats);
    archive.field("dice", table.dice);
    archive.field("rolled", table.rolled);
    archive.field("stepsDue", table.stepsDue, 0, 12);
    archive.field("forSale", table.forSale, Deeds{0}, allSquares);
    archive.field("auction", table.auction);
    archive.field("offer", table.offer);
    archive.field("offers", table.offers, 0, Table::offersPerTurn);
    archive.field("refusals", table.refusals);
}

} // namespace

void Dice::persist(Archive& archive) {
    archive.field("first", first, 1, 6);
    archive.field("second", second, 1, 6);
}

void Rules::persist(Archive& archive) {
    archive.field("startingCash", startingCash, 0, mostStartingCash);
    archive.field("parkingPot", parkingPot);
    archive.field("noAuctions", noAuctions);
    archive.field("doubleSalary", doubleSalary);
    archive.field("maxRounds", maxRounds, 1, mostRounds);
}

void Trade::persist(Archive& archive) {
    archive.field("from", from, 0, mostSeats - 1);
    archive.field("to", to, 0, mostSeats - 1);
    archive.field("give", give, Deeds{0}, allItems);
    archive.field("take", take, Deeds{0}, allItems);
    archive.field("cash", cash, -mostCash, mostCash);
}

void Entry::persist(Archive& archive) {
    archive.field("act", act, Act::Rent, Act::Capped);
    archive.field("seat", seat, 0, mostSeats - 1);
    archive.field("other", other, bank, mostSeats - 1);
    archive.field("square", square, nowhere, squareCount - 1);
    archive.field("amount", amount, 0, mostCash);
    archive.field("detail", detail, -squareCount, squareCount);
    archive.field("round", round, 1, Rules::mostRounds);
    archive.field("trade", trade);
    archive.require(act != Act::Draw || (square != nowhere && detail >= 0 && detail < deckSize), "it names a card");
}

void Seat::persist(Archive& archive) {
    archive.field("cash", cash, 0, mostCash);
    archive.field("square", token.square, 0, squareCount - 1);
    archive.field("doubles", token.doubles, 0, 2);
    archive.field("triesInJail", token.tries, 0, Token::mostTries);
    archive.field("deeds", deeds, Deeds{0}, allSquares);
    archive.field("cards", cards, Deeds{0}, releaseCards);
    archive.field("debt", debt.amount, 0, mostCash);
    archive.field("creditor", debt.creditor, everyone, mostSeats - 1);
    archive.field("debtReason", debt.reason, Act::Rent, Act::Interest);
    archive.field("debtSquare", debt.square, nowhere, squareCount - 1);
    archive.field("place", place, 0, mostSeats);
}

void Auction::persist(Archive& archive) {
    archive.field("lot", lot, Lot::Deed, Lot::Hotel);
    archive.field("square", square, 0, squareCount - 1);
    archive.field("price", price, 0, mostCash);
    archive.field("leader", leader, bank, mostSeats - 1);
    archive.field("bidders", bidders, Seats{0}, firstFew(mostSeats));
}

void Refusals::persist(Archive& archive) {
    archive.field("items", items, Deeds{0}, allItems);
    archive.field("premiums", premiums, none, -none);
}

void Deck::persist(Archive& archive) {
    archive.field("order", order, 0, deckSize - 1);
    archive.field("top", top, 0, deckSize - 1);
    std::uint64_t seen = 0;
    for (const int card : order) {
        seen |= only(card);
    }
    archive.require(seen == firstFew(deckSize), "a deck has each card once");
}

void Game::persist(Archive& archive) {
    archive.field("rules", table_.rules);
    archive.field("seatCount", table_.seatCount, fewestSeats, mostSeats);
    archive.field("seats", table_.seats);
    archive.field("solvent", table_.solvent, Seats{1}, firstFew(table_.seatCount));
    archive.field("levels", table_.levels, 0, hotelLevel);
    archive.field("mortgaged", table_.mortgaged, Deeds{0}, allSquares);
    archive.field("interestPaid", table_.interestPaid, Deeds{0}, allSquares);
    archive.field("pot", table_.pot, 0, mostCash);
    persistTurn(table_, archive);
    archive.field("nextDice", secrets_.nextDice);
    archive.field("random", secrets_.dice);
    archive.field("decks", secrets_.decks);
    archive.field("leadersLimit", secrets_.leadersLimit, 0, mostCash);
    if (archive.loading()) {
        archive.require(holdingsAreSound(table_), "each deed and card has at most one owner, who is in the game");
        derive();
        archive.require(buildingsAreSound(table_), "buildings stand evenly on whole groups");
        archive.require(questionIsSound(table_, secrets_.leadersLimit), "the question fits the position");
    }
}

} // namespace monopoly
