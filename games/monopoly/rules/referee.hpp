#pragma once

#include "monopoly/rules/game.hpp"

namespace monopoly {

/// Works out the rents, and what may be built and sold, in one group.
void survey(Table& table, int group);

/// Carries out one legal move for Game. Its work is told in turn.cpp, property.cpp and deals.cpp.
class Referee {
public:
    Referee(Table& table, Secrets& secrets, Journal* journal) : table_(table), secrets_(secrets), journal_(journal) {}

    Changes carryOut(int seat, const Move& move);
    void roll();

private:
    // turn.cpp
    Dice throwDice();
    void travel(int steps, Effect sentBy = Effect::Advance);
    void visitDeed(int deed, Effect sentBy);
    void visitOther(int index);
    void draw(int deck);
    void obey(const Card& card, int deck);
    void arrest();
    void useCard(int seat);
    void returnCard(int deck);
    void charge(int seat, const Debt& debt);
    void pay(int seat, const Debt& debt);
    void reward(int seat, Act reason, int amount, int square = nowhere);
    void proceed();
    bool clearBacklog();
    void passDice();
    void endAtCap();

    // property.cpp
    void convey(int deed, int owner);
    void setLevel(int street, int level);
    void orderBuilding(int seat, int street);
    void build(int seat, int street, int price);
    void sell(int seat, int street);
    void sellDownTo(int seat, int street, int level);
    void mortgage(int seat, int deed);
    void lift(int seat, int deed);
    void handOver(int from, int to, Deeds items);
    void goBankrupt(int seat);

    // deals.cpp
    void answerPurchase(int seat, bool buys);
    void auctionNextDeed();
    void openAuction(const Auction& auction, int firstBidder);
    void bid(int seat, int limit, int site);
    void dropOut(int seat);
    void callNextBidder(int from);
    void makeOffer(const Trade& trade);
    void answerOffer(bool agrees);

    void ask(Phase phase, int seat) {
        table_.phase = phase;
        table_.decider = seat;
    }

    /// Takes the fields one by one, so that nothing is built when nothing is recorded.
    void note(Act act, int seat, int other = bank, int square = nowhere, int amount = 0, int detail = 0) {
        if (journal_) [[unlikely]] {
            record(act, seat, other, square, amount, detail);
        }
    }
    [[gnu::cold]] void record(Act act, int seat, int other, int square, int amount, int detail);

    Table& table_;
    Secrets& secrets_;
    Journal* journal_;
    Changes changes_;
};

} // namespace monopoly
