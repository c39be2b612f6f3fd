// Property: deeds, buildings, mortgages, and the estates of the bankrupt.
#include "monopoly/rules/referee.hpp"

#include <utility>

namespace monopoly {
namespace {

/// With this many or fewer in the bank, a building that others could also put up goes to auction.
constexpr int scarce = 3;

void surveyNetwork(Table& table, Deeds family) {
    for (const int deed : Each{family}) {
        const int owner = table.owners[deed];
        const bool earns = owner != bank && !has(table.mortgaged, deed);
        table.rents[deed] = earns ? table.square(deed).rents[sizeOf(table.seats[owner].deeds & family) - 1] : 0;
    }
}

int rentOfStreet(const Table& table, int street) {
    const int level = table.levels[street];
    const auto earning = static_cast<int>(~(table.mortgaged | table.unowned) >> street & 1);
    const auto doubled = static_cast<int>(table.monopolies >> street & 1) & static_cast<int>(level == 0);
    return table.square(street).rents[level] * earning << doubled;
}

/// Since building is even, a group has only a lowest level and the one above it.
void surveySites(Table& table, const Group& group) {
    int lowest = hotelLevel;
    for (const int street : group.streets) {
        lowest = std::min(lowest, int{table.levels[street]});
    }
    Deeds raised = 0;
    for (const int street : group.streets) {
        raised |= static_cast<Deeds>(table.levels[street] - lowest) << street;
    }
    const Deeds sites = when(hasAll(table.monopolies & ~table.mortgaged, group.deeds), group.deeds & ~raised);
    const Deeds highest = raised | when(raised == 0, when(lowest > 0, group.deeds));
    const Deeds others = ~group.deeds;
    table.houseSites = (table.houseSites & others) | when(lowest < housesPerHotel, sites);
    table.hotelSites = (table.hotelSites & others) | when(lowest == housesPerHotel, sites);
    table.saleSites = (table.saleSites & others) | highest;
    table.developed = (table.developed & others) | when(highest != 0, group.deeds);
}

void surveyColour(Table& table, const Group& group) {
    const Deeds held =
        table.seats[table.owners[group.streets[0]] & (mostSeats - 1)].deeds; // For the bank, any seat will do.
    const Deeds others = ~group.deeds;
    table.soldOut = (table.soldOut & others) | when(hasAll(~table.unowned, group.deeds), group.deeds);
    table.monopolies = (table.monopolies & others) | when(hasAll(held, group.deeds), group.deeds);
    for (const int street : group.streets) {
        table.rents[street] = rentOfStreet(table, street);
    }
    surveySites(table, group);
}

Seats ableToBuild(const Table& table, Lot lot) {
    Seats able = 0;
    for (const int seat : Each{table.solvent}) {
        for (const int site : Each{table.sites(seat, lot)}) {
            able |= table.seats[seat].cash >= table.square(site).housePrice ? only(seat) : 0;
        }
    }
    return able;
}

} // namespace

void survey(Table& table, int group) {
    if (group < colourCount) {
        surveyColour(table, table.board->groups[group]);
    } else {
        surveyNetwork(table, table.board->groups[group].deeds);
    }
}

void Referee::convey(int deed, int owner) {
    for (const int party : {std::exchange(table_.owners[deed], owner), owner}) {
        (party == bank ? table_.unowned : table_.seats[party].deeds) ^= only(deed);
        changes_.holdings |= party == bank ? 0 : only(party);
    }
    changes_.conveyed |= only(deed);
    survey(table_, table_.square(deed).group);
}

void Referee::setLevel(int street, int level) {
    const int old = std::exchange(table_.levels[street], level);
    const bool wasShort = table_.houses == 0 || table_.hotels == 0;
    const int hotelsFreed = static_cast<int>(old == hotelLevel) - static_cast<int>(level == hotelLevel);
    table_.hotels += hotelsFreed;
    table_.houses += old - level - hotelsFreed * hotelLevel;
    table_.rents[street] = rentOfStreet(table_, street);
    table_.invested[table_.owners[street]] += (level - old) * table_.square(street).housePrice;
    changes_.holdings |= wasShort ? table_.solvent : only(table_.owners[street]);
}

void Referee::orderBuilding(int seat, int street) {
    const int price = table_.square(street).housePrice;
    const Lot lot = table_.levels[street] == housesPerHotel ? Lot::Hotel : Lot::House;
    const int stock = lot == Lot::Hotel ? table_.hotels : table_.houses;
    const Seats builders = stock <= scarce ? ableToBuild(table_, lot) : only(seat);
    if (builders == only(seat)) {
        build(seat, street, price);
    } else {
        openAuction({.lot = lot, .square = street, .price = price, .leader = seat, .bidders = builders}, seat);
    }
}

void Referee::build(int seat, int street, int price) {
    table_.seats[seat].cash -= price;
    setLevel(street, table_.levels[street] + 1);
    surveySites(table_, table_.board->groups[table_.square(street).group]);
    note(Act::Build, seat, bank, street, price, table_.levels[street]);
}

void Referee::sell(int seat, int street) {
    if (table_.levels[street] < hotelLevel || table_.houses >= housesPerHotel) {
        sellDownTo(seat, street, table_.levels[street] - 1);
    } else {
        // The bank cannot change the hotel for houses, so the whole group comes down to what there are houses for.
        const Deeds family = table_.square(street).family;
        int houses = table_.houses;
        for (const int member : Each{family}) {
            houses += table_.levels[member] % hotelLevel;
        }
        int streetsLeft = sizeOf(family);
        for (const int member : Each{family}) {
            const int share = houses / streetsLeft--;
            houses -= share;
            sellDownTo(seat, member, share);
        }
    }
    surveySites(table_, table_.board->groups[table_.square(street).group]);
}

void Referee::sellDownTo(int seat, int street, int level) {
    const int refund = (table_.levels[street] - level) * table_.square(street).housePrice / 2;
    if (refund > 0) {
        table_.seats[seat].cash += refund;
        setLevel(street, level);
        note(Act::Sell, seat, bank, street, refund, level);
    }
}

void Referee::mortgage(int seat, int deed) {
    table_.mortgaged |= only(deed);
    changes_.holdings |= only(seat);
    survey(table_, table_.square(deed).group);
    reward(seat, Act::Mortgage, table_.square(deed).loan(), deed);
}

void Referee::lift(int seat, int deed) {
    pay(seat, {.amount = table_.costToLift(deed), .reason = Act::Lift, .square = deed});
    table_.mortgaged &= ~only(deed);
    table_.interestPaid &= ~only(deed);
    changes_.holdings |= only(seat);
    survey(table_, table_.square(deed).group);
}

/// Between players. The caller charges the interest.
void Referee::handOver(int from, int to, Deeds items) {
    for (const int deed : Each{items & ~releaseCards}) {
        convey(deed, to);
        note(Act::HandOverDeed, from, to, deed);
    }
    for (const int card : Each{items & releaseCards}) {
        table_.seats[from].cards ^= only(card);
        table_.seats[to].cards ^= only(card);
        note(Act::HandOverCard, from, to);
    }
    table_.interestPaid |= items & table_.mortgaged;
}

void Referee::goBankrupt(int seat) {
    Seat& loser = table_.seats[seat];
    const Debt debt = std::exchange(loser.debt, {});
    const Deeds estate = loser.deeds;
    note(Act::Bankrupt, seat, std::max(bank, debt.creditor), nowhere, debt.amount);
    loser.place = sizeOf(table_.solvent);
    loser.token = {.square = loser.token.square};
    table_.solvent &= ~only(seat);
    table_.debtors &= ~only(seat);
    table_.stepsDue = 0;
    for (const int debtor : Each{table_.debtors}) {
        if (table_.seats[debtor].debt.creditor == seat) {
            table_.seats[debtor].debt = {};
            table_.debtors &= ~only(debtor);
        }
    }

    for (const int street : Each{estate & table_.developed}) {
        sellDownTo(seat, street, 0);
    }
    pay(seat, {.amount = loser.cash, .creditor = debt.creditor, .reason = Act::HandOverCash});
    if (debt.creditor >= 0) {
        handOver(seat, debt.creditor, estate | loser.cards);
    } else {
        pay(seat, {.amount = loser.cash, .reason = Act::HandOverCash}); // What would not divide among everyone.
        for (const int card : Each{std::exchange(loser.cards, 0)}) {
            returnCard(card - squareCount);
        }
        table_.mortgaged &= ~estate;
        table_.interestPaid &= ~estate;
        table_.forSale |= table_.rules.noAuctions ? 0 : estate;
        for (const int deed : Each{estate}) {
            convey(deed, bank);
            note(Act::HandOverDeed, seat, bank, deed);
        }
    }

    if (sizeOf(table_.solvent) == 1) {
        ask(Phase::Over, firstOf(table_.solvent));
        table_.seats[table_.decider].place = 1;
        note(Act::Win, table_.decider);
    } else if (debt.creditor >= 0) {
        charge(debt.creditor, {.amount = table_.interestOn(estate), .reason = Act::Interest});
    }
}

} // namespace monopoly
