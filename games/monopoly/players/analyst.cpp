#include "monopoly/players/analyst.hpp"

#include "monopoly/players/appraisal.hpp"
#include "monopoly/players/tactics.hpp"

#include <cstdlib>

namespace monopoly {
namespace {

using Worths = std::array<int, mostSeats>;

/// How much more cash is worth a fresh look at the table.
constexpr int cashWorthALook = 100;

/// Cash, and what spare deeds would raise.
int fundsOf(const View& view, Deeds except = 0) {
    return view.cash() + view.table.loansOn(spareDeeds(view.table, view.seat) & ~except);
}

Deeds rivalsDeeds(const View& view) {
    return view.table.board->deeds & ~view.table.unowned & ~view.me().deeds;
}

class Analyst final : public Player {
public:
    Analyst(const Board& board, const Landings& landings, const Traits& traits)
        : traits_(traits), appraiser_(board, landings, traits) {}

    Move improve(const View& view) const override {
        const Table& table = view.table;
        const Deeds pledged = view.me().deeds & table.mortgaged;
        const Deeds sites = wantedSites(view);
        if (sites != 0) {
            const int site = bestSite(table, sites);
            // Mortgaged deeds stop earning, so they pay only for houses that earn more.
            const bool borrows = table.levels[site] < housesPerHotel;
            return spend(view, Move::build(site), table.square(site).housePrice, 0, borrows);
        }
        if (const Deeds held = pledged & table.monopolies; held != 0) {
            const int street = bestSite(table, held);
            return spend(view, Move::lift(street), table.costToLift(street), 0, true);
        }
        if (pledged == 0) {
            // Whether to hoard depends on what rivals build.
            return Move::waitFor(table.sites(view.seat) != 0 ? view.cash() + cashWorthALook : never);
        }
        const int deed = bestOf(pledged, [&](int square) { return earningPower(table, square); });
        return spend(view, Move::lift(deed), table.costToLift(deed), traits_.liftCushion, false);
    }

    Move propose(const View& view) const override {
        if (view.table.offers[view.seat] >= traits_.offersPerTurn) {
            return Move::waitFor(0);
        }
        const std::optional<Trade> best = bestOffer(view);
        if (!best) {
            // While the bank has deeds, each round can bring a rival something worth having.
            return Move::waitFor(view.table.unowned != 0 ? 0 : view.cash() + cashWorthALook);
        }
        return view.table.cashAfter(*best) >= 0 ? Move::offer(*best) : mortgageSpare(view, best->give);
    }

    /// Early on the board is an opportunity. Late in the game it is a danger, and jail is the safest place on it.
    Move leaveJail(const View& view) const override {
        int danger = 0;
        for (const int deed : Each{rivalsDeeds(view)}) {
            danger += appraiser_.flow(deed, view.table.rents[deed]);
        }
        return danger > traits_.stayAbove * Appraiser::partsPerDollar ? Move::roll() : leaveJailAtOnce(view);
    }

    Move purchase(const View& view, int deed) const override {
        const Table& table = view.table;
        const int price = table.square(deed).price;
        const int richest = bestOf(table.rivalsOf(view.seat), [&](int rival) { return table.seats[rival].cash; });
        const bool cheaperAtAuction =
            !table.rules.noAuctions && table.seats[richest].cash < price * traits_.auctionBelowPercent / 100;
        if (cheaperAtAuction || valueOf(view, deed) < price || fundsOf(view) - reserve(view) < price) {
            return Move::decline();
        }
        return view.cash() >= price ? Move::accept() : mortgageSpare(view);
    }

    Move bid(const View& view) const override {
        const Table& table = view.table;
        if (table.auction.lot != Lot::Deed) {
            return bidForBuilding(view);
        }
        const int value = valueOf(view, table.auction.square) * traits_.valueBidPercent / 100;
        const int limit = std::min(value, fundsOf(view) - reserve(view));
        if (limit <= view.cash() || limit < table.lowestBid()) {
            return bidUpTo(view, limit);
        }
        // It mortgages only once its cash has been outbid.
        return view.cash() >= table.lowestBid() ? Move::bid(view.cash()) : mortgageSpare(view);
    }

    bool agrees(const View& view, const Trade& trade) const override {
        return (trade.cash <= 0 || canAfford(view, trade, reserve(view))) &&
               advantage(view.table, trade, worthsNow(view.table)) >
                   appraiser_.insisted(view.table, traits_.acceptMargin);
    }

    Move raiseCash(const View& view) const override {
        const Table& table = view.table;
        const Move usual = liquidate(table, view.seat);
        if (usual.kind == Move::Kind::Sell) {
            return Move::sell(bestOf(table.sellable(view.seat),
                                     [&](int street) { return -appraiser_.yield(street, table.levels[street] - 1); }));
        }
        return usual.kind == Move::Kind::Mortgage && spareDeeds(table, view.seat) != 0 ? mortgageSpare(view) : usual;
    }

private:
    /// What to hold back against the rents ahead.
    int reserve(const View& view) const {
        int worst = 0;
        int inThirtySixRolls = 0;
        for (const int deed : Each{rivalsDeeds(view)}) {
            const int steps = (deed - view.me().token.square + squareCount) % squareCount;
            inThirtySixRolls += view.table.rents[deed] * std::max(0, 6 - std::abs(steps - 7));
            worst = std::max(worst, view.table.rents[deed]);
        }
        return (inThirtySixRolls * traits_.cautionPercent / 36 + worst * traits_.worstRentPercent) / 100;
    }

    /// Makes `move` if that leaves the reserve and `cushion`, mortgaging first if it `borrows`.
    Move spend(const View& view, const Move& move, int cost, int cushion, bool borrows) const {
        const int credit = fundsOf(view) - view.cash();
        const int least = cost + cushion - (borrows ? credit : 0);
        if (view.cash() < least || view.cash() + credit - cost - cushion < reserve(view)) {
            return Move::waitFor(least);
        }
        return view.cash() >= cost ? move : mortgageSpare(view);
    }

    /// The rent that a deed brings in when not mortgaged, for each dollar that it could raise.
    int earningPower(const Table& table, int deed) const {
        const Square& square = table.square(deed);
        const int others = sizeOf(table.seats[table.owners[deed]].deeds & square.family) - 1;
        const int rent = square.kind == SquareKind::Street ? square.rents[0] : square.rents[others];
        return appraiser_.flow(deed, square.kind == SquareKind::Utility ? rent * 7 : rent) * 100 / square.loan();
    }

    Move mortgageSpare(const View& view, Deeds except = 0) const {
        return Move::mortgage(bestOf(spareDeeds(view.table, view.seat) & ~except,
                                     [&](int deed) { return -earningPower(view.table, deed); }));
    }

    int bestSite(const Table& table, Deeds sites) const {
        return bestOf(sites, [&](int site) { return appraiser_.yield(site, table.levels[site]); });
    }

    /// A hotel hands four houses back to the bank, so it builds none while rivals are short of them.
    Deeds wantedSites(const View& view) const {
        const Table& table = view.table;
        const bool hoards =
            table.houses < traits_.hoardBelow && (table.monopolies & ~view.me().deeds & ~table.hotelSites) != 0;
        return hoards ? table.sites(view.seat, Lot::House) : table.sites(view.seat);
    }

    Move bidForBuilding(const View& view) const {
        const Table& table = view.table;
        const Deeds sites = wantedSites(view) & table.sites(view.seat, table.auction.lot);
        if (sites == 0) {
            return Move::decline();
        }
        const int site = bestSite(table, sites);
        const int earned = appraiser_.yield(site, table.levels[site]) * table.square(site).housePrice / 1000;
        return bidUpTo(view, std::min(appraiser_.payback(table, earned), view.cash() - reserve(view)), site);
    }

    /// What a deed of the bank's is worth to it, and in keeping it from the rival who would gain most.
    int valueOf(const View& view, int deed) const {
        const Table& table = view.table;
        const int price = table.square(deed).price;
        const Deeds unowned = table.unowned & ~only(deed);
        const auto surplus = [&](int seat) {
            const Seat& buyer = table.seats[seat];
            return appraiser_.worth(table, buyer.deeds | only(deed), buyer.cash - price, unowned) -
                   appraiser_.worth(table, buyer.deeds, buyer.cash, unowned);
        };
        int threat = 0;
        for (const int rival : Each{table.rivalsOf(view.seat)}) {
            if ((table.seats[rival].deeds & table.square(deed).family) != 0) {
                threat = std::max(threat, surplus(rival));
            }
        }
        return price + surplus(view.seat) + appraiser_.envy(table, threat);
    }

    static bool canAfford(const View& view, const Trade& trade, int kept) {
        return view.table.cashAfter(trade) + fundsOf(view, trade.give) - view.cash() >= kept;
    }

    Worths worthsNow(const Table& table) const {
        Worths worths{};
        for (const int seat : Each{table.solvent}) {
            worths[seat] = appraiser_.worthNow(table, seat);
        }
        return worths;
    }

    /// Its gain, less its envy of the partner's. A gain under `least` is not worth the second appraisal.
    int advantage(const Table& table, const Trade& trade, const Worths& now, int least = -never) const {
        const int gain = appraiser_.worthAfter(table, trade) - now[trade.from];
        return gain < least
                   ? gain
                   : gain - appraiser_.envy(table, appraiser_.worthAfter(table, trade.reversed()) - now[trade.to]);
    }

    /// Looks at each rival's part of each group: for cash, and, if it would make a group whole, for its own part of
    /// another. It opens a dollar above list prices, and goes up from there when refused.
    std::optional<Trade> bestOffer(const View& view) const {
        const Table& table = view.table;
        const int kept = reserve(view);
        const Worths now = worthsNow(table);
        std::optional<Trade> best;
        int highest = appraiser_.insisted(table, traits_.offerMargin);
        const auto consider = [&](const Trade& plain) {
            const int step = std::max(1, table.board->priceOf(plain.take) * traits_.raisePercent / 100);
            const Trade trade = withTerms(table, plain, 1, step);
            if (canAfford(view, trade, kept) && table.cashAfter(trade.reversed()) >= 0) {
                if (const int value = advantage(table, trade, now, 0); value > highest) {
                    highest = value;
                    best = trade;
                }
            }
        };
        for (Deeds rest = rivalsDeeds(view) & ~table.developed; rest != 0;) {
            const int partner = table.owners[firstOf(rest)];
            const Deeds family = table.square(firstOf(rest)).family;
            const Deeds take = family & table.seats[partner].deeds;
            rest &= ~take;
            consider({.from = view.seat, .to = partner, .take = take});
            const bool completes = hasAll((view.me().deeds | take) & table.board->streets, family);
            for (Deeds spare = completes ? view.me().deeds & ~table.developed & ~family : 0; spare != 0;) {
                const Deeds give = spare & table.square(firstOf(spare)).family;
                spare &= ~give;
                consider({.from = view.seat, .to = partner, .give = give, .take = take});
            }
        }
        return best;
    }

    Traits traits_;
    Appraiser appraiser_;
};

} // namespace

std::unique_ptr<Player> makeAnalyst(const Board& board, const Landings& landings, const Traits& traits) {
    return std::make_unique<Analyst>(board, landings, traits);
}

} // namespace monopoly
