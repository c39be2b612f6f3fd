#include "monopoly/rules/game.hpp"

#include "monopoly/rules/legality.hpp"
#include "monopoly/rules/referee.hpp"

#include <cellcade/error.hpp>

#include <numeric>

namespace monopoly {

Game::Game(const Board& board, const Rules& rules, int seatCount, cellcade::Random random)
    : table_{.board = &board, .rules = rules, .seatCount = seatCount} {
    for (int seat = 0; seat < seatCount; ++seat) {
        table_.seats[seat].cash = rules.startingCash;
    }
    for (Deck& deck : secrets_.decks) {
        std::iota(deck.order.begin(), deck.order.end(), 0);
        random.shuffle(deck.order);
    }
    secrets_.nextDice = Dice::thrown(random);
    secrets_.dice = random;
    table_.solvent = firstFew(seatCount);
    table_.unowned = board.deeds;
    table_.owners.fill(bank);
}

Game::Game(const Table& table, const Secrets& secrets) : table_(table), secrets_(secrets) {
    derive();
}

void Game::derive() {
    table_.debtors = 0;
    table_.invested = {};

    table_.unowned = table_.board->deeds;
    table_.owners.fill(bank);
    for (int seat = 0; seat < table_.seatCount; ++seat) {
        table_.debtors |= table_.seats[seat].debt.amount > 0 ? only(seat) : 0;
        table_.unowned &= ~table_.seats[seat].deeds;
        for (const int deed : Each{table_.seats[seat].deeds}) {
            table_.owners[deed] = seat;
            table_.invested[seat] += table_.levels[deed] * table_.square(deed).housePrice;
        }
    }
    table_.houses = houseCount;
    table_.hotels = hotelCount;
    for (const int level : table_.levels) {
        table_.houses -= level % hotelLevel;
        table_.hotels -= level / hotelLevel;
    }
    for (int group = 0; group < groupCount; ++group) {
        survey(table_, group);
    }
}

Changes Game::play(int seat, const Move& move, Journal* journal) {
    if (const std::string_view fault = objection(table_, seat, move); !fault.empty()) [[unlikely]] {
        throw cellcade::Error("{}", fault);
    }
    return Referee(table_, secrets_, journal).carryOut(seat, move);
}

Changes Referee::carryOut(int seat, const Move& move) {
    using Kind = Move::Kind;
    switch (move.kind) {
    case Kind::Roll:
        roll();
        break;
    case Kind::PayFine:
        table_.seats[seat].token.release();
        pay(seat, {.amount = jailFine, .reason = Act::Fine});
        break;
    case Kind::UseCard:
        useCard(seat);
        break;
    case Kind::Accept:
    case Kind::Decline:
        if (table_.phase == Phase::Buy) {
            answerPurchase(seat, move.kind == Kind::Accept);
        } else if (table_.phase == Phase::Offer) {
            answerOffer(move.kind == Kind::Accept);
        } else {
            dropOut(seat);
        }
        break;
    case Kind::Bid:
    case Kind::LastBid:
        table_.auction.bidders &= ~when(move.kind == Kind::LastBid, only(seat));
        bid(seat, move.amount, move.square);
        break;
    case Kind::Build:
        orderBuilding(seat, move.square);
        break;
    case Kind::Sell:
        sell(seat, move.square);
        break;
    case Kind::Mortgage:
        mortgage(seat, move.square);
        break;
    case Kind::Lift:
        lift(seat, move.square);
        break;
    case Kind::Offer:
        makeOffer(move.trade);
        break;
    case Kind::GoBankrupt:
        goBankrupt(seat);
        break;
    case Kind::Wait:
        break;
    }
    proceed();
    return changes_;
}

void Referee::record(Act act, int seat, int other, int square, int amount, int detail) {
    journal_->push_back({act, seat, other, square, amount, detail, table_.round});
    if (act == Act::Offer) {
        journal_->back().trade = table_.offer;
    }
}

} // namespace monopoly
