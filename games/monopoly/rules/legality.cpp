#include "monopoly/rules/legality.hpp"

namespace monopoly {
namespace {

using Kind = Move::Kind;
using Objection = std::string_view;

constexpr Objection notNow = "that cannot be done now";
constexpr Objection tooDear = "there is not enough cash for that";

constexpr Objection unless(bool allowed, Objection reason) {
    return allowed ? Objection() : reason;
}

bool isAsked(const Table& table, int seat, Phase phase) {
    return table.phase == phase && table.decider == seat;
}

bool owns(const Table& table, int seat, int square) {
    return square >= 0 && square < squareCount && has(table.seats[seat].deeds, square);
}

bool mayRaiseCash(const Table& table, int seat) {
    // Selling during the auction of a building would change what there is to bid for.
    return table.phase == Phase::Roll || isAsked(table, seat, Phase::Debt) || isAsked(table, seat, Phase::Buy) ||
           (isAsked(table, seat, Phase::Auction) && table.auction.lot == Lot::Deed);
}

Objection toBuilding(const Table& table, int seat, int street) {
    if (has(table.sites(seat), street)) {
        return unless(table.seats[seat].cash >= table.square(street).housePrice, tooDear);
    }
    if (!has(table.monopolies, street)) {
        return "building needs every street of a colour group";
    }
    if ((table.square(street).family & table.mortgaged) != 0) {
        return "the group's mortgages must be lifted first";
    }
    if (table.levels[street] == hotelLevel) {
        return "a street takes only one hotel";
    }
    return has(table.houseSites | table.hotelSites, street) ? "the bank has none left"
                                                            : "a group must be built up evenly";
}

Objection toDeedMove(const Table& table, int seat, const Move& move) {
    const int deed = move.square;
    if (!owns(table, seat, deed)) {
        return "only the owner of a deed can do that";
    }
    const bool spends = move.kind == Kind::Build || move.kind == Kind::Lift;
    if (spends ? table.phase != Phase::Roll : !mayRaiseCash(table, seat)) {
        return notNow;
    }
    switch (move.kind) {
    case Kind::Build:
        return toBuilding(table, seat, deed);
    case Kind::Sell:
        return table.levels[deed] == 0 ? "there is no building to sell"
                                       : unless(has(table.saleSites, deed), "a group must be sold down evenly");
    case Kind::Mortgage:
        return has(table.mortgaged, deed)
                   ? "it is mortgaged already"
                   : unless(!has(table.developed, deed), "the group's buildings must be sold first");
    default:
        return has(table.mortgaged, deed) ? unless(table.seats[seat].cash >= table.costToLift(deed), tooDear)
                                          : "it is not mortgaged";
    }
}

Objection toLeavingJail(const Table& table, int seat, Kind way) {
    const Seat& prisoner = table.seats[seat];
    if (!isAsked(table, seat, Phase::Roll) || !prisoner.token.jailed()) {
        return notNow;
    }
    return way == Kind::PayFine ? unless(prisoner.cash >= jailFine, tooDear)
                                : unless(prisoner.cards != 0, "that needs a release card");
}

Objection toBid(const Table& table, int seat, const Move& bid) {
    if (!isAsked(table, seat, Phase::Auction)) {
        return notNow;
    }
    const Lot lot = table.auction.lot;
    if (lot != Lot::Deed && !(owns(table, seat, bid.square) && has(table.sites(seat, lot), bid.square))) {
        return "a bid for a building must name a street that can take it";
    }
    return bid.amount < table.lowestBid(bid.square) ? "that bid is too low"
                                                    : unless(bid.amount <= table.seats[seat].cash, tooDear);
}

Objection toOffer(const Table& table, int seat, const Trade& trade) {
    if (trade.from != seat || (table.phase != Phase::Roll && !isAsked(table, seat, Phase::Debt))) {
        return notNow;
    }
    if (table.offers[seat] >= Table::offersPerTurn) {
        return "a player may make only three offers in a turn";
    }
    if (const Objection fault = objectionToTerms(table, trade); !fault.empty()) {
        return fault;
    }
    return unless(trade.premium(*table.board) > table.premiumRefused(trade), "an offer as good has been refused");
}

/// A debtor may not give away what its creditor would get.
bool leavesAbleToPay(const Table& table, const Trade& trade) {
    const int debt = table.seats[trade.from].debt.amount;
    return debt == 0 || table.raisable(trade.from) - trade.cash - table.interestOn(trade.take) +
                                table.loansOn(trade.take) - table.loansOn(trade.give) >=
                            debt;
}

} // namespace

std::string_view objectionToTerms(const Table& table, const Trade& trade) {
    if (trade.to < 0 || trade.to >= table.seatCount || !has(table.rivalsOf(trade.from), trade.to)) {
        return "a trade needs another player who is still in the game";
    }
    if ((trade.give | trade.take) == 0) {
        return "a trade needs a deed or a card";
    }
    if (((trade.give | trade.take) & table.developed) != 0) {
        return "a street cannot be traded while its group has buildings";
    }
    if (!hasAll(table.tradeable(trade.from), trade.give) || !hasAll(table.tradeable(trade.to), trade.take)) {
        return "players can trade only what they own";
    }
    if (trade.cash < -mostCash || trade.cash > mostCash || table.cashAfter(trade) < 0 ||
        table.cashAfter(trade.reversed()) < 0) {
        return "each side must have the cash, and the interest on any mortgage it takes on";
    }
    return unless(leavesAbleToPay(table, trade) && leavesAbleToPay(table, trade.reversed()),
                  "a player in debt may trade only so as to pay it");
}

std::string_view objection(const Table& table, int seat, const Move& move) {
    if (seat < 0 || seat >= table.seatCount || !has(table.solvent, seat) || table.phase == Phase::Over) {
        return "the game is over for that player";
    }
    switch (move.kind) {
    case Kind::Roll:
        return unless(isAsked(table, seat, Phase::Roll), notNow);
    case Kind::PayFine:
    case Kind::UseCard:
        return toLeavingJail(table, seat, move.kind);
    case Kind::Accept:
        if (isAsked(table, seat, Phase::Buy)) {
            return unless(table.seats[seat].cash >= table.square(table.seats[seat].token.square).price, tooDear);
        }
        return unless(isAsked(table, seat, Phase::Offer), notNow);
    case Kind::Decline:
        return unless(table.decider == seat && table.phase != Phase::Roll && table.phase != Phase::Debt, notNow);
    case Kind::Bid:
    case Kind::LastBid:
        return toBid(table, seat, move);
    case Kind::Build:
    case Kind::Sell:
    case Kind::Mortgage:
    case Kind::Lift:
        return toDeedMove(table, seat, move);
    case Kind::Offer:
        return toOffer(table, seat, move.trade);
    case Kind::GoBankrupt:
        return isAsked(table, seat, Phase::Debt) ? unless(table.raisable(seat) < table.seats[seat].debt.amount,
                                                          "selling and mortgaging can still cover the debt")
                                                 : notNow;
    default:
        return notNow;
    }
}

} // namespace monopoly
