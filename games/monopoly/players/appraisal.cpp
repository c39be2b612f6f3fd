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
    }
    std::ranges::stable_sort(colours_, std::greater(),
                             [&](const Colour& colour) { return yield(lastOf(colour.streets), 0); });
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
    colour.promise = static_cast<int>(colour.flows[colour.size * bestLevel] * usualBudget / (usualBudget + cost));
    return colour;
}

int Appraiser::share(const Colour& colour, Deeds held, Deeds unowned) const {
    const Deeds missing = colour.streets & ~held;
    const bool open = hasAll(unowned, missing);
    if ((missing & (missing - 1)) == 0) {
        return open ? traits_.nearShare : traits_.blockedNearShare;
    }
    return open ? traits_.startShare : traits_.blockedStartShare;
}

int Appraiser::worth(const Table& table, Deeds deeds, int cash, Deeds unowned) const {
    const Board& board = *table.board;
    const Deeds whole = board.wholeGroupsIn(deeds);
    const int owed = board.priceOf(deeds & table.mortgaged) / 2;
    const int price = board.priceOf(deeds);
    int assets = cash + price * traits_.deedPercent / 100 - owed;
    int budget = cash + traits_.futureCash + (price - board.priceOf(whole)) / 2 - owed;
    int income = 0;

    for (const int group : {railroadGroup, utilityGroup}) {
        const Deeds held = deeds & board.groups[group].deeds;
        const int others = sizeOf(held) - 1;
        for (const int deed : Each{held}) {
            income += flow(deed, board[deed].rents[others]) * (group == utilityGroup ? meanRoll : 1);
        }
    }
    for (const Colour& colour : colours_) {
        const Deeds held = deeds & colour.streets;
        if (held != colour.streets) {
            income += held == 0 ? 0 : colour.promise * share(colour, held, unowned) / 100;
            continue;
        }
        int built = 0;
        for (const int street : Each{held}) {
            built += table.levels[street];
        }
        const int room = std::max(0, std::min(colour.size * housesPerHotel - built, table.houses));
        const int spent = std::clamp(budget, 0, room * colour.housePrice);
        const int buildings = built + spent / colour.housePrice;
        // Part of a house counts too, so that worth does not jump with each dollar.
        const int part = spent % colour.housePrice;
        const int next = part == 0 ? 0 : colour.flows[buildings + 1] - colour.flows[buildings];
        income += colour.flows[buildings] + next * part / colour.housePrice + colour.promise * traits_.wholeShare / 100;
        assets += (built * colour.housePrice - spent) / 2;
        budget -= spent;
    }
    return assets + payback(table, income);
}

int Appraiser::gain(const Table& table, const Trade& trade) const {
    const Seat& seat = table.seats[trade.from];
    return worth(table, ((seat.deeds | seat.cards) & ~trade.give) | trade.take, table.cashAfter(trade), table.unowned) -
           worth(table, seat.deeds | seat.cards, seat.cash, table.unowned);
}

int Appraiser::envy(const Table& table, int rivalsGain) const {
    const int percent = std::max(traits_.rivalryPercent, 100 / (sizeOf(table.solvent) - 1));
    return static_cast<int>(std::int64_t{rivalsGain} * percent / 100);
}

} // namespace monopoly
