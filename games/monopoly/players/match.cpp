#include "monopoly/players/match.hpp"

#include <cellcade/archive.hpp>

namespace monopoly {

Match::Match(const Board& board, const Rules& rules, int seatCount, cellcade::Random random)
    : coin_(random.next()), game_(board, rules, seatCount, random) {}

bool Match::step(const Players& players, Journal* journal) {
    if (table().phase == Phase::Roll) [[likely]] {
        return stepBeforeRoll(players, journal);
    }
    const int seat = table().decider;
    if (table().phase == Phase::Over || players[seat] == nullptr) {
        return false;
    }
    obey(seat, answerOf(*players[seat]), journal);
    return true;
}

[[gnu::flatten]] void Match::playOn(const Players& players, Journal* journal) {
    while (step(players, journal)) {
    }
}

bool Match::stepBeforeRoll(const Players& players, Journal* journal) {
    const int mover = table().current;
    if (!reminded_) {
        remind();
    }
    if (has(proposers_, mover) && hearProposal(players[mover], journal)) {
        return true;
    }
    while (improvers_ != 0) {
        const int seat = firstFrom(improvers_, mover);
        if (hearImprovement(players[seat], seat, journal)) {
            return true;
        }
    }
    if (players[mover] == nullptr) {
        return false;
    }
    if (table().seats[mover].token.jailed()) {
        obey(mover, players[mover]->leaveJail({table(), mover, coin_}), journal);
    } else {
        reminded_ = false;
        game_.roll(journal);
    }
    return true;
}

void Match::remind() {
    const Table& now = table();
    const Deeds improvable = now.houseSites | now.hotelSites | now.mortgaged;
    Seats due = improvers_;
    Seats able = 0;
    for (int seat = 0; seat < now.seatCount; ++seat) {
        due |= static_cast<Seats>(now.seats[seat].cash >= reminders_[seat].improveAt) << seat;
        able |= static_cast<Seats>((now.seats[seat].deeds & improvable) != 0) << seat;
    }
    improvers_ = due & able;
    proposers_ |= static_cast<Seats>(now.seats[now.current].cash >= reminders_[now.current].proposeAt) << now.current;
    reminded_ = true;
}

/// Returns whether the player made a move.
bool Match::hearProposal(const Player* player, Journal* journal) {
    const int seat = table().current;
    if (table().offers[seat] >= Table::offersPerTurn) {
        return false;
    }
    const Move move = player ? player->propose({table(), seat, coin_}) : Move::waitFor(never);
    if (move.kind != Move::Kind::Wait) {
        obey(seat, move, journal);
        return true;
    }
    reminders_[seat].proposeAt = move.amount;

    proposers_ &= ~only(seat);
    return false;
}

/// Returns whether the player made a move.
bool Match::hearImprovement(const Player* player, int seat, Journal* journal) {
    const Move move = player ? player->improve({table(), seat, coin_}) : Move::waitFor(never);
    if (move.kind != Move::Kind::Wait) {
        obey(seat, move, journal);
        return true;
    }
    reminders_[seat].improveAt = move.amount;
    improvers_ &= ~only(seat);
    return false;
}

Move Match::answerOf(const Player& player) {
    const View view{table(), table().decider, coin_};
    switch (table().phase) {
    case Phase::Buy:
        return player.purchase(view, view.me().token.square);
    case Phase::Auction:
        return player.bid(view);
    case Phase::Offer:
        return Move::answer(player.agrees(view, table().offer.reversed()));
    default:
        return player.raiseCash(view);
    }
}

void Match::obey(int seat, const Move& move, Journal* journal) {
    try {
        play(seat, move, journal);
    } catch (const cellcade::Error& objection) {
        throw Foul(seat, objection.what());
    }
}

void Match::play(int seat, const Move& move, Journal* journal) {
    const Changes changes = game_.play(seat, move, journal);
    reminded_ = reminded_ && move.kind != Move::Kind::Roll;
    improvers_ = (improvers_ | changes.holdings) & table().solvent;
    if (changes.conveyed != 0) {
        const Deeds contested = table().board->familiesOf(changes.conveyed) & table().soldOut & ~table().monopolies;
        for (int holder = 0; holder < table().seatCount; ++holder) {
            proposers_ |= static_cast<Seats>((table().seats[holder].deeds & contested) != 0) << holder;
        }
    }
}

void Match::Reminder::persist(cellcade::Archive& archive) {
    archive.field("improveAt", improveAt);
    archive.field("proposeAt", proposeAt);
}

void Match::persist(cellcade::Archive& archive) {
    archive.field("game", game_);
    archive.field("coin", coin_);
    archive.field("reminders", reminders_);
    archive.field("improvers", improvers_);
    archive.field("proposers", proposers_);
    archive.field("reminded", reminded_);
    archive.require(hasAll(table().solvent, improvers_), "only those in the game are asked");
}

} // namespace monopoly
