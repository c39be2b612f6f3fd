// Deals: purchases, auctions and trades.
#include "monopoly/rules/referee.hpp"

namespace monopoly {

void Referee::answerPurchase(int seat, bool buys) {
    const int deed = table_.seats[seat].token.square;
    table_.phase = Phase::Roll;
    if (buys) {
        pay(seat, {.amount = table_.square(deed).price, .reason = Act::Buy, .square = deed});
        convey(deed, seat);
    } else {
        note(Act::Decline, seat, bank, deed);
        table_.forSale |= table_.rules.noAuctions ? 0 : only(deed);
    }
}

void Referee::auctionNextDeed() {
    const int deed = firstOf(table_.forSale);
    table_.forSale &= ~only(deed);
    openAuction({.square = deed, .bidders = table_.solvent}, firstFrom(table_.solvent, table_.current));
}

void Referee::openAuction(const Auction& auction, int firstBidder) {
    table_.auction = auction;
    secrets_.leadersLimit = auction.price;
    note(Act::Auction, firstBidder, bank, auction.square, auction.price, static_cast<int>(auction.lot));
    callNextBidder(firstBidder);
}

/// Plays out at once the dollar-by-dollar contest between this bidder and the leader.
void Referee::bid(int seat, int limit, int site) {
    Auction& auction = table_.auction;
    if (limit > secrets_.leadersLimit) {
        auction.price = std::max(secrets_.leadersLimit + 1, table_.lowestBid(site));
        auction.leader = seat;
        auction.square = auction.lot == Lot::Deed ? auction.square : site;
        secrets_.leadersLimit = limit;
        note(Act::Lead, seat, bank, auction.square, auction.price);
    } else {
        auction.price = std::min(secrets_.leadersLimit, limit + 1);
        note(Act::Outbid, seat, auction.leader, auction.square, auction.price);
    }
    callNextBidder(seat + 1);
}

void Referee::dropOut(int seat) {
    table_.auction.bidders &= ~only(seat);
    note(Act::DropOut, seat, bank, table_.auction.square);
    callNextBidder(seat + 1);
}

void Referee::callNextBidder(int from) {
    const Auction& auction = table_.auction;
    const Seats challengers = auction.bidders & ~(auction.leader == bank ? 0 : only(auction.leader));
    if (challengers != 0) {
        ask(Phase::Auction, firstFrom(challengers, from));
        return;
    }
    table_.phase = Phase::Roll;
    if (auction.leader == bank) {
        note(Act::Unsold, table_.current, bank, auction.square);
    } else if (auction.lot == Lot::Deed) {
        pay(auction.leader, {.amount = auction.price, .reason = Act::WinAuction, .square = auction.square});
        convey(auction.square, auction.leader);
    } else {
        build(auction.leader, auction.square, auction.price);
    }
}

void Referee::makeOffer(const Trade& trade) {
    table_.offer = trade;
    ++table_.offers[trade.from];
    note(Act::Offer, trade.from, trade.to);
    ask(Phase::Offer, trade.to);
}

void Referee::answerOffer(bool agrees) {
    const Trade& trade = table_.offer;
    table_.phase = Phase::Roll;
    note(agrees ? Act::Accept : Act::Refuse, trade.to, trade.from);
    if (!agrees) {
        Refusals& past = table_.refusals[trade.from];
        past.items[trade.to] |= trade.give | trade.take;
        past.premiums[trade.subject()] = std::max(past.premiums[trade.subject()], trade.premium(*table_.board));
        return;
    }
    for (const Trade& side : {trade, trade.reversed()}) {
        pay(side.from, {.amount = std::max(0, side.cash), .creditor = side.to, .reason = Act::HandOverCash});
        handOver(side.from, side.to, side.give);
    }
    pay(trade.from, {.amount = table_.interestOn(trade.take), .reason = Act::Interest});
    pay(trade.to, {.amount = table_.interestOn(trade.give), .reason = Act::Interest});
}

} // namespace monopoly
