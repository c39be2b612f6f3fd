// An outside player, to copy. It does what no setting can: it deals in railroads, and will pay more for each one that
// it adds. Build it with
//
//     c++ -std=c++20 -O2 -shared -fPIC -I games -I include games/monopoly/example/tycoon.cpp -o tycoon.so
#include "monopoly/players/tactics.hpp"

namespace {

using namespace monopoly;

class Tycoon final : public Player {
public:
    Move improve(const View& view) const override {
        const Table& table = view.table;
        if (const Deeds sites = table.sites(view.seat); sites != 0) {
            return whenAffordable(view, Move::build(lastOf(sites)), table.square(lastOf(sites)).housePrice);
        }
        if (const Deeds pledged = view.me().deeds & table.mortgaged; pledged != 0) {
            return whenAffordable(view, Move::lift(firstOf(pledged)), table.costToLift(firstOf(pledged)));
        }
        return Move::waitFor(never);
    }

    Move propose(const View& view) const override {
        const Table& table = view.table;
        for (const int railroad : Each{railroads(table) & ~table.unowned & ~view.me().deeds}) {
            const Trade plain{.from = view.seat, .to = table.owners[railroad], .take = only(railroad)};
            const Trade trade = withTerms(table, plain, 50, 100);
            if (trade.cash <= valueOf(view, railroad) && table.cashAfter(trade) >= reserve &&
                table.cashAfter(trade.reversed()) >= 0) {
                return Move::offer(trade);
            }
        }
        return Move::waitFor(0);
    }

    Move leaveJail(const View& view) const override { return leaveJailAtOnce(view, reserve); }

    Move purchase(const View& view, int deed) const override {
        return Move::answer(view.cash() >= view.table.square(deed).price);
    }

    Move bid(const View& view) const override {
        const Auction& auction = view.table.auction;
        return auction.lot == Lot::Deed ? bidUpTo(view, valueOf(view, auction.square)) : Move::decline();
    }

    bool agrees(const View& view, const Trade& trade) const override {
        const Table& table = view.table;
        return (trade.give & railroads(table)) == 0 &&
               table.equityIn(trade.take) - trade.cash > 2 * table.equityIn(trade.give);
    }

    Move raiseCash(const View& view) const override { return liquidate(view.table, view.seat); }

private:
    static constexpr int reserve = 100;

    static Deeds railroads(const Table& table) { return table.board->groups[railroadGroup].deeds; }

    static int valueOf(const View& view, int deed) {
        const Deeds all = railroads(view.table);
        return view.table.square(deed).price + (has(all, deed) ? 150 * sizeOf(all & view.me().deeds) : 0);
    }

    static Move whenAffordable(const View& view, const Move& move, int cost) {
        return view.cash() >= cost + reserve ? move : Move::waitFor(cost + reserve);
    }
};

} // namespace

MONOPOLY_PLAYER(Tycoon)
