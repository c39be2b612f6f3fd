#pragma once

#include "monopoly/players/player.hpp"

// Plain good sense, for any player to use.
namespace monopoly {

/// The member of `set` for which `score` is highest, the first of equals. The set must not be empty.
template <class Score>
int bestOf(std::uint64_t set, Score score) {
    int best = firstOf(set);
    auto highest = score(best);
    for (const int member : Each{set & (set - 1)}) {
        if (const auto value = score(member); value > highest) {
            best = member;
            highest = value;
        }
    }
    return best;
}

/// The deeds that `seat` can mortgage without spoiling a colour group.
inline Deeds spareDeeds(const Table& table, int seat) {
    return table.mortgageable(seat) & ~table.monopolies;
}

/// The next step in paying a debt: spare deeds go first, then empty colour groups, then buildings, each the cheapest
/// first.
inline Move liquidate(const Table& table, int seat) {
    if (table.raisable(seat) < table.seats[seat].debt.amount) {
        return Move::goBankrupt();
    }
    for (const Deeds deeds : {spareDeeds(table, seat), table.mortgageable(seat)}) {
        if (deeds != 0) {
            return Move::mortgage(firstOf(deeds));
        }
    }
    return Move::sell(firstOf(table.sellable(seat)));
}

/// By a card if it has one, or else by the fine if that leaves `reserve`.
inline Move leaveJailAtOnce(const View& view, int reserve = 0) {
    if (view.me().cards != 0) {
        return Move::useCard();
    }
    return view.cash() - jailFine >= reserve ? Move::payFine() : Move::roll();
}

/// Bids once, up to `limit`, if the auction will take that.
inline Move bidUpTo(const View& view, int limit, int site = nowhere) {
    limit = std::min(limit, view.cash());
    return limit >= view.table.lowestBid(site) ? Move::lastBid(limit, site) : Move::decline();
}

/// The colour groups that a trade would make whole for its proposer.
inline Deeds groupsGained(const Table& table, const Trade& trade) {
    const Deeds after = (table.seats[trade.from].deeds & ~trade.give) | trade.take;
    return table.board->wholeGroupsIn(after) & trade.take;
}

/// Sets the cash so that the partner gains `opening` at list prices, or `step` more than it has refused. Deeds that the
/// partner gets count for less by what is owed on them.
inline Trade withTerms(const Table& table, Trade trade, int opening, int step) {
    const auto owed = [&](Deeds deeds) { return table.board->priceOf(deeds & table.mortgaged) / 2; };
    const int burden = owed(trade.give) + table.interestOn(trade.give) - owed(trade.take);
    trade.cash = 0;
    trade.cash = std::max(opening + burden, table.premiumRefused(trade) + step) - trade.premium(*table.board);
    return trade;
}

} // namespace monopoly
