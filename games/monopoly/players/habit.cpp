#include "monopoly/players/habit.hpp"

#include "monopoly/players/tactics.hpp"

namespace monopoly {
namespace {

/// The squares from `first` to `last`, which may lie across Go.
Deeds stretch(int first, int last) {
    const Deeds onwards = ~firstFew(first);
    return first <= last ? onwards & firstFew(last + 1) : onwards | firstFew(last + 1);
}

class HabitPlayer final : public Player {
public:
    explicit HabitPlayer(const Traits& traits)
        : traits_(traits), favourites_(stretch(traits.favouriteFrom, traits.favouriteTo)) {}

    Move improve(const View& view) const override {
        const Table& table = view.table;
        const Deeds pledged = view.me().deeds & table.mortgaged;
        const Deeds sites = traits_.buildChance > 0 ? table.sites(view.seat) : 0;
        if (sites != 0) {
            return buildOn(view, sites);
        }
        if (pledged == 0) {
            return Move::waitFor(never);
        }
        const int deed = pick(view, preferring(pledged, table.monopolies));
        const int needed = table.costToLift(deed) + reserveFor(deed);
        return view.cash() >= needed ? Move::lift(deed) : Move::waitFor(needed);
    }

    /// Collects colour groups: it asks a rival for all its streets in a group that has been sold out.
    Move propose(const View& view) const override {
        const Table& table = view.table;
        const Board& board = *table.board;
        const Deeds shared = board.familiesOf(view.me().deeds) & table.soldOut & ~table.monopolies;
        if (shared == 0 || table.offers[view.seat] >= traits_.offersPerTurn) {
            return Move::waitFor(shared == 0 ? never : 0);
        }
        int needed = never;
        for (Deeds rest = shared & ~view.me().deeds; rest != 0;) {
            const int street = firstInOrder(rest);
            const int partner = table.owners[street];
            const Deeds wanted = board[street].family & table.seats[partner].deeds;
            rest &= ~wanted;
            if (const std::optional<Trade> trade =
                    nextOffer(table, {.from = view.seat, .to = partner, .take = wanted})) {
                const int shortfall = reserveFor(street) - table.cashAfter(*trade);
                if (shortfall <= 0) {
                    return Move::offer(*trade);
                }
                needed = std::min(needed, view.cash() + shortfall);
            }
        }
        return Move::waitFor(needed);
    }

    Move leaveJail(const View& view) const override {
        const auto habit = static_cast<JailHabit>(traits_.jail);
        const bool leaves = habit == JailHabit::Leave || (habit == JailHabit::Early && view.table.unowned != 0) ||
                            (habit == JailHabit::Coin && view.coin.oneIn(2));
        return leaves ? leaveJailAtOnce(view, traits_.reserve) : Move::roll();
    }

    Move purchase(const View& view, int deed) const override {
        return Move::answer(view.cash() - view.table.square(deed).price >= reserveFor(deed) &&
                            happens(view, traits_.buyChance));
    }

    Move bid(const View& view) const override {
        const Table& table = view.table;
        const bool forDeed = table.auction.lot == Lot::Deed;
        const int square = forDeed ? table.auction.square : pick(view, table.sites(view.seat, table.auction.lot));
        if (!happens(view, forDeed ? traits_.buyChance : traits_.buildChance)) {
            return Move::decline();
        }
        const int price = forDeed ? table.square(square).price : table.square(square).housePrice;
        return bidUpTo(view, std::min(price * traits_.bidPercent / 100, view.cash() - reserveFor(square)), square);
    }

    bool agrees(const View& view, const Trade& trade) const override {
        const Table& table = view.table;
        if (static_cast<TradeAnswer>(traits_.tradeAnswer) == TradeAnswer::Coin) {
            // One toss settles a matter, or a rival could ask until it came down yes.
            const Deeds matter = trade.give != 0 ? trade.give : trade.take;
            return (table.refusals[trade.to].items[view.seat] & matter) == 0 && view.coin.oneIn(2);
        }
        const bool completesOwn = groupsGained(table, trade) != 0;
        if (traits_.guardsGroups != 0 && !completesOwn && groupsGained(table, trade.reversed()) != 0) {
            return false;
        }
        const int cashGain = table.cashAfter(trade) - view.cash();
        const int gain = cashGain + table.equityIn(trade.take) + (completesOwn ? traits_.groupBonus : 0);
        return gain > table.equityIn(trade.give) * traits_.askPercent / 100 &&
               (cashGain >= 0 || view.cash() + cashGain >= traits_.reserve);
    }

    Move raiseCash(const View& view) const override { return liquidate(view.table, view.seat); }

private:
    static bool happens(const View& view, int percent) { return percent >= 100 || view.coin.below(100) < percent; }
    static Deeds preferring(Deeds deeds, Deeds preferred) {
        return (deeds & preferred) != 0 ? deeds & preferred : deeds;
    }

    int reserveFor(int square) const {
        return traits_.reserve + traits_.reserveElsewhere * static_cast<int>(!has(favourites_, square));
    }

    /// Streets get dearer along the board.
    int firstInOrder(Deeds streets) const {
        switch (static_cast<BuildOrder>(traits_.buildOrder)) {
        case BuildOrder::Dearest:
            return lastOf(streets);
        case BuildOrder::Favourite:
            return lastOf(preferring(streets, favourites_));
        default:
            return firstOf(streets);
        }
    }

    int pick(const View& view, Deeds streets) const {
        if (static_cast<BuildOrder>(traits_.buildOrder) != BuildOrder::Random) {
            return firstInOrder(streets);
        }
        for (int skipped = view.coin.below(sizeOf(streets)); skipped > 0; --skipped) {
            streets &= streets - 1;
        }
        return firstOf(streets);
    }

    Move buildOn(const View& view, Deeds sites) const {
        Deeds affordable = 0;
        int needed = never;
        while (sites != 0) {
            const Square& street = view.table.square(firstOf(sites));
            const int cash = street.housePrice + reserveFor(firstOf(sites));
            affordable |= when(view.cash() >= cash, sites & street.family);
            needed = std::min(needed, cash);
            sites &= ~street.family;
        }
        const bool builds = affordable != 0 && happens(view, traits_.buildChance);
        return builds ? Move::build(pick(view, affordable)) : Move::waitFor(needed);
    }

    /// What would complete a group for the partner, in another group than the one asked for.
    static Deeds sweetener(const Table& table, const Trade& trade) {
        const Deeds mine = table.seats[trade.from].deeds & ~table.monopolies;
        const Deeds theirs = table.seats[trade.to].deeds & ~trade.take;
        const Deeds shared = table.board->wholeGroupsIn(mine | theirs) & mine;
        return shared == 0 ? 0 : shared & table.square(firstOf(shared)).family;
    }

    /// Cash, raised at each refusal; then, if that fails and a group is at stake for both, a swap.
    std::optional<Trade> nextOffer(const Table& table, Trade trade) const {
        const int price = table.board->priceOf(trade.take);
        const auto within = [&](const Trade& plain) {
            const Trade priced = withTerms(table, plain, price * (traits_.offerPercent - 100) / 100,
                                           std::max(1, price * traits_.raisePercent / 100));
            const bool fair = priced.premium(*table.board) <= price * (traits_.offerLimitPercent - 100) / 100;
            return fair && table.cashAfter(priced.reversed()) >= 0 ? std::optional(priced) : std::nullopt;
        };
        if (const std::optional<Trade> forCash = within(trade)) {
            return forCash;
        }
        trade.give = groupsGained(table, trade) != 0 ? sweetener(table, trade) : 0;
        return trade.give != 0 ? within(trade) : std::nullopt;
    }

    Traits traits_;
    Deeds favourites_;
};

} // namespace

std::unique_ptr<Player> makeHabitPlayer(const Traits& traits) {
    return std::make_unique<HabitPlayer>(traits);
}

} // namespace monopoly
