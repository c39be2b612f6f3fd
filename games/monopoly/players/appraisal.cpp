#include "monopoly/players/appraisal.hpp"

namespace monopoly {
namespace {

/// Rents climb most steeply up to here.
constexpr int bestLevel = 3;
constexpr int meanRoll = 7;

int rentOfWhole(const Square& street, int level) {
    return level == 0 ? 2 * street.rents[0] : street.rents[level];
}

} // namespace

Appraiser::Appraiser(const Board& board, const Landings& landings, const Traits& traits) : traits_(traits) {
    for (int square = 0; square < squareCount; ++square) {
        odds_[square] = static_cast<int>((landings[square] * partsPerDollar + usualRolls / 2) / usualRolls);
        oddsOf_.add(square, odds_[square]);
    }
    for (const int street : Each{board.streets}) {
        for (int level = 0; level < hotelLevel; ++level) {
            const int goal = std::max(bestLevel, level + 1);
            const int added = flow(street, rentOfWhole(board[street], goal) - rentOfWhole(board[street], level));
            yields_[street][level] = added * 1000 / ((goal - level) * board[street].housePrice);
        }
    }
    for (int group = 0; group < colourCount; ++group) {
        colours_[group] = appraiseColour(board, board.groups[group].deeds);
        colours_[group].yield = yield(board.groups[group].streets.back(), 0);
    }
    std::ranges::sort(colours_, std::greater(),
                      [](const Colour& colour) { return std::pair(colour.yield, colour.streets); });
}

Appraiser::Colour Appraiser::appraiseColour(const Board& board, Deeds streets) const {
    Colour colour{.streets = streets, .size = sizeOf(streets), .housePrice = board[firstOf(streets)].housePrice};
    for (int buildings = 0; buildings <= colour.size * hotelLevel; ++buildings) {
        int rank = 0;
        for (const int street : Each{streets}) {
            colour.flows[buildings] += flow(street, rentOfWhole(board[street], (buildings + rank++) / colour.size));
        }
    }
    // A dear group promises less than its rents suggest, since the cash to build it is seldom there.
    const int cost = colour.size * bestLevel * colour.housePrice;
    constexpr std::int64_t usualBudget = 1000;
    const auto promise = static_cast<int>(colour.flows[colour.size * bestLevel] * usualBudget / (usualBudget + cost));
    colour.wholeShare = promise * traits_.wholeShare / 100;
    colour.shares[0] = {promise * traits_.blockedStartShare / 100, promise * traits_.startShare / 100};
    colour.shares[1] = {promise * traits_.blockedNearShare / 100, promise * traits_.nearShare / 100};
    return colour;
}

/// The flow that is owed to what is not a whole colour group.
int Appraiser::looseFlow(const Table& table, Deeds deeds, Deeds unowned) const {
    const Board& board = *table.board;
    int income = 0;
    for (const int group : {railroadGroup, utilityGroup}) {
        const Deeds held = deeds & board.groups[group].deeds;
        const int rent = board[firstOf(board.groups[group].deeds)].rents[std::max(0, sizeOf(held) - 1)];
        income += oddsOf_(held) * rent * (group == utilityGroup ? meanRoll : 1);
    }
    int blocking = 0;
    for (const Colour& colour : colours_) {
        const Deeds missing = colour.streets & ~deeds;
        const int near = static_cast<int>((missing & (missing - 1)) == 0);
        const int open = static_cast<int>(hasAll(unowned, missing));
        const int started = static_cast<int>(missing != colour.streets) & static_cast<int>(missing != 0);
        const int share = colour.shares[near][open] * started;
        income += share * (near | open);
        blocking += share * (1 - (near | open));
    }
    return income + insisted(table, blocking);
}

int Appraiser::worth(const Table& table, Deeds deeds, int cash, Deeds unowned) const {
    const Board& board = *table.board;
    const Deeds whole = board.wholeGroupsIn(deeds);
    const int owed = board.priceOf(deeds & table.mortgaged) / 2;
    const int price = board.priceOf(deeds);
    int assets = cash + price * traits_.deedPercent / 100 - owed;
    int income = looseFlow(table, deeds, unowned);
    if (whole == 0) {
        return assets + payback(table, income);
    }
    int budget = cash + traits_.futureCash + (price - board.priceOf(whole)) / 2 - owed;
    for (const Colour& colour : colours_) {
        if ((whole & colour.streets) == 0) {
            continue;
        }
        int built = 0;
        for (const int street : Each{colour.streets & table.developed}) {
            built += table.levels[street];
        }
        const int room = std::max(0, std::min(colour.size * housesPerHotel - built, table.houses));
        const int spent = std::clamp(budget, 0, room * colour.housePrice);
        const int buildings = built + spent / colour.housePrice;
        // Part of a house counts too, so that worth does not jump with each dollar.
        const int part = spent % colour.housePrice;
        const int next = part == 0 ? 0 : colour.flows[buildings + 1] - colour.flows[buildings];
        income += colour.flows[buildings] + next * part / colour.housePrice + colour.wholeShare;
        assets += (built * colour.housePrice - spent) / 2;
        budget -= spent;
    }
    return assets + payback(table, income);
}

int Appraiser::worthNow(const Table& table, int seat) const {
    const Seat& holder = table.seats[seat];
    return worth(table, holder.deeds | holder.cards, holder.cash, table.unowned);
}

int Appraiser::worthAfter(const Table& table, const Trade& trade) const {
    const Seat& seat = table.seats[trade.from];
    return worth(table, ((seat.deeds | seat.cards) & ~trade.give) | trade.take, table.cashAfter(trade), table.unowned);
}

int Appraiser::envy(const Table& table, int rivalsGain) const {
    const int percent = std::max(traits_.rivalryPercent, 100 / (sizeOf(table.solvent) - 1));
    return insisted(table, static_cast<int>(std::int64_t{rivalsGain} * percent / 100));
}

int Appraiser::insisted(const Table& table, int amount) const {
    if (table.round <= traits_.patience) {
        return amount;
    }
    return static_cast<int>(std::int64_t{amount} * std::max(0, 2 * traits_.patience - table.round) / traits_.patience);
}

} // namespace monopoly
