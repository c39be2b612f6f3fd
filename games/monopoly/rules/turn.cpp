// A turn: the dice, the squares, the cards, and who owes what.
#include "monopoly/rules/referee.hpp"

#include <utility>

namespace monopoly {
namespace {

constexpr int utilityCardRate = 10;

bool feedsPot(const Debt& debt) {
    return debt.reason == Act::Tax || debt.reason == Act::Fine || debt.reason == Act::CardPayment;
}

bool isHeld(const Table& table, Deeds card) {
    return std::ranges::any_of(table.seats, [card](const Seat& seat) { return (seat.cards & card) != 0; });
}

int repairBill(const Table& table, int seat, const Card& card) {
    int bill = 0;
    for (const int street : Each{table.seats[seat].deeds & table.developed}) {
        bill += table.levels[street] == hotelLevel ? card.perHotel : table.levels[street] * card.amount;
    }
    return bill;
}

} // namespace

[[gnu::flatten]] void Game::roll(Journal* journal) {
    Referee(table_, secrets_, journal).roll();
}

Dice Referee::throwDice() {
    return std::exchange(secrets_.nextDice, Dice::thrown(secrets_.dice));
}

void Referee::roll() {
    const int seat = table_.current;
    const Dice dice = throwDice();
    table_.dice = dice;
    table_.rolled = true;
    table_.interestPaid = 0;
    note(Act::Roll, seat, bank, nowhere, dice.total(), dice.first);
    switch (table_.seats[seat].token.take(dice)) {
    case Throw::Escapes:
        note(Act::Escape, seat);
        [[fallthrough]];
    [[likely]] case Throw::Moves:
        travel(dice.total());
        break;
    case Throw::PaysFine:
        table_.stepsDue = dice.total();
        charge(seat, {.amount = jailFine, .reason = Act::Fine});
        break;
    case Throw::Stays:
        note(Act::StayInJail, seat);
        break;
    case Throw::Speeds:
        note(Act::Jailed, seat);
        break;
    }
    proceed();
}

void Referee::travel(int steps, Effect sentBy) {
    Seat& mover = table_.seats[table_.current];
    // Multiplying spares the processor a branch that it cannot predict.
    const int earned = salary * static_cast<int>(mover.token.advance(steps));
    const int square = mover.token.square;
    mover.cash += earned;
    if (journal_) [[unlikely]] {
        note(Act::Land, table_.current, bank, square, 0, steps);
        if (earned > 0) {
            note(Act::Salary, table_.current, bank, nowhere, earned);
        }
    }
    if (has(table_.board->deeds, square)) {
        visitDeed(square, sentBy);
    } else {
        visitOther(square);
    }
}

void Referee::visitDeed(int deed, Effect sentBy) {
    const int seat = table_.current;
    const int owner = table_.owners[deed];
    if (owner == bank) {
        ask(Phase::Buy, seat);
        return;
    }
    int rent = table_.rents[deed] * static_cast<int>(owner != seat);
    if (sentBy == Effect::NextRailroad) {
        rent *= 2;
    } else if (sentBy == Effect::NextUtility && rent > 0) {
        const Dice fresh = throwDice();
        note(Act::RollForRent, seat, bank, nowhere, fresh.total(), fresh.first);
        rent = utilityCardRate * fresh.total();
    } else {
        rent *= 1 + (table_.dice.total() - 1) * static_cast<int>(table_.square(deed).kind == SquareKind::Utility);
    }
    charge(seat, {.amount = rent, .creditor = owner, .reason = Act::Rent, .square = deed});
}

void Referee::visitOther(int index) {
    const int seat = table_.current;
    const Square& square = table_.square(index);
    if (square.drawsCard()) {
        draw(square.deck());
    } else if (square.kind == SquareKind::Tax) {
        charge(seat, {.amount = square.price, .reason = Act::Tax, .square = index});
    } else if (square.kind == SquareKind::Arrest) {
        arrest();
    } else if (table_.pot > 0 && square.kind == SquareKind::Parking) {
        reward(seat, Act::Pot, std::exchange(table_.pot, 0));
    } else if (table_.rules.doubleSalary && square.kind == SquareKind::Go) {
        reward(seat, Act::Salary, salary);
    }
}

void Referee::draw(int deck) {
    Deck& pile = secrets_.decks[deck];
    const auto& cards = table_.board->decks[deck];
    const auto next = [&pile] { return pile.order[std::exchange(pile.top, (pile.top + 1) % deckSize)]; };
    int card = next();
    if (cards[card].effect == Effect::Release && isHeld(table_, releaseCard(deck))) {
        card = next();
    }
    note(Act::Draw, table_.current, bank, table_.seats[table_.current].token.square, 0, card);
    obey(cards[card], deck);
}

void Referee::obey(const Card& card, int deck) {
    const int seat = table_.current;
    switch (card.effect) {
    case Effect::Advance:
    case Effect::NextRailroad:
    case Effect::NextUtility:
    case Effect::Back:
        travel(stepsFor(card, *table_.board, table_.seats[seat].token.square), card.effect);
        break;
    case Effect::Jail:
        arrest();
        break;
    case Effect::Release:
        table_.seats[seat].cards |= releaseCard(deck);
        break;
    case Effect::Collect:
        reward(seat, Act::CardReward, card.amount);
        break;
    case Effect::Pay:
        charge(seat, {.amount = card.amount, .reason = Act::CardPayment});
        break;
    case Effect::CollectEach:
        for (const int rival : Each{table_.rivalsOf(seat)}) {
            charge(rival, {.amount = card.amount, .creditor = seat, .reason = Act::CardPayment});
        }
        break;
    case Effect::PayEach:
        charge(seat, {card.amount * sizeOf(table_.rivalsOf(seat)), everyone, Act::CardPayment});
        break;
    case Effect::Repairs:
        charge(seat, {.amount = repairBill(table_, seat, card), .reason = Act::CardPayment});
        break;
    }
}

void Referee::arrest() {
    table_.seats[table_.current].token.imprison();
    note(Act::Jailed, table_.current);
}

void Referee::useCard(int seat) {
    Seat& prisoner = table_.seats[seat];
    const int deck = firstOf(prisoner.cards) - squareCount;
    prisoner.cards &= ~releaseCard(deck);
    prisoner.token.release();
    returnCard(deck);
    note(Act::UseCard, seat);
}

void Referee::returnCard(int deck) {
    Deck& pile = secrets_.decks[deck];
    std::ranges::rotate(pile.order, pile.order.begin() + std::exchange(pile.top, 0));
    auto* const card = std::ranges::find(pile.order, Effect::Release,
                                         [&](int index) { return table_.board->decks[deck][index].effect; });
    std::rotate(card, card + 1, pile.order.end());
}

void Referee::charge(int seat, const Debt& debt) {
    Seat& debtor = table_.seats[seat];
    if (debtor.cash >= debt.amount) [[likely]] {
        pay(seat, debt);
        return;
    }
    // Debts add up only as interest, on the estates of two players who fail over one card.
    const int earlier = debtor.debt.amount;
    debtor.debt = debt;
    debtor.debt.amount += earlier;
    table_.debtors |= only(seat);
}

void Referee::pay(int seat, const Debt& debt) {
    if (debt.creditor == everyone) [[unlikely]] {
        const int amount = debt.amount / sizeOf(table_.rivalsOf(seat));
        for (const int rival : Each{table_.rivalsOf(seat)}) {
            table_.seats[seat].cash -= amount;
            table_.seats[rival].cash += amount;
            note(debt.reason, seat, rival, nowhere, amount);
        }
        return;
    }
    table_.seats[seat].cash -= debt.amount;
    if (debt.creditor != bank) {
        table_.seats[debt.creditor].cash += debt.amount;
    } else if (table_.rules.parkingPot && feedsPot(debt)) {
        table_.pot += debt.amount;
    }
    if (journal_ && debt.amount > 0) [[unlikely]] {
        note(debt.reason, seat, debt.creditor, debt.square, debt.amount);
    }
}

void Referee::reward(int seat, Act reason, int amount, int square) {
    table_.seats[seat].cash += amount;
    note(reason, seat, bank, square, amount);
}

/// Finds the next question, unless the move has asked one.
void Referee::proceed() {
    if (table_.phase != Phase::Roll && table_.phase != Phase::Debt) {
        return;
    }
    table_.phase = Phase::Roll;
    if ((table_.debtors | table_.forSale | static_cast<unsigned>(table_.stepsDue)) != 0 && !clearBacklog()) {
        return;
    }
    if (std::exchange(table_.rolled, false)) {
        passDice();
    }
    table_.decider = table_.current;
}

/// Deals with debts, then a move that waited for its fine, then auctions. Returns false on coming to a question.
bool Referee::clearBacklog() {
    while (table_.phase == Phase::Roll) {
        if (table_.debtors != 0) {
            const int seat = firstFrom(table_.debtors, table_.current);
            Seat& debtor = table_.seats[seat];
            if (debtor.cash < debtor.debt.amount) {
                ask(Phase::Debt, seat);
            } else {
                table_.debtors &= ~only(seat);
                pay(seat, std::exchange(debtor.debt, {}));
            }
        } else if (table_.stepsDue > 0) {
            travel(std::exchange(table_.stepsDue, 0));
        } else if (table_.forSale != 0) {
            auctionNextDeed();
        } else {
            return true;
        }
    }
    return false;
}

/// To the next player, or after a double to the same one.
void Referee::passDice() {
    const int passes = static_cast<int>(table_.seats[table_.current].token.doubles == 0);
    const int next = firstFrom(table_.solvent, table_.current + passes);
    const int round = table_.round + static_cast<int>(next < table_.current);
    if (round > table_.rules.maxRounds) [[unlikely]] {
        endAtCap();
        return;
    }
    table_.round = round;
    table_.current = next;
    table_.turns += passes;
    for (int& offers : table_.offers) {
        offers &= passes - 1;
    }
}

/// No one wins. Those who are left are placed by net worth, and then by seat.
void Referee::endAtCap() {
    table_.phase = Phase::Over;
    for (const int seat : Each{table_.solvent}) {
        table_.seats[seat].place = 1;
        for (const int rival : Each{table_.rivalsOf(seat)}) {
            const bool ahead = std::pair(table_.netWorth(rival), seat) > std::pair(table_.netWorth(seat), rival);
            table_.seats[seat].place += ahead ? 1 : 0;
        }
        if (table_.seats[seat].place == 1) {
            note(Act::Capped, seat);
        }
    }
}

} // namespace monopoly
