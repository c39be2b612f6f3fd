// What people do at the board.
#include "monopoly/players/tactics.hpp"
#include "monopoly/rules/legality.hpp"
#include "monopoly/window/play.hpp"

namespace monopoly {
namespace {

using cellcade::Error;

constexpr int smallChange = 10;
constexpr int largeChange = 100;

/// No cards, then one, then both, then none again.
void cycleCards(Deeds& side, Deeds held) {
    const Deeds rest = held & ~side;
    side = rest != 0 ? side | only(firstOf(rest)) : side & ~releaseCards;
}

} // namespace

Move Play::bid() const {
    const int seat = table().decider;
    const Auction& auction = table().auction;
    const Deeds sites = auction.lot == Lot::Deed ? 0 : table().sites(seat, auction.lot);
    const int site = sites == 0 || has(sites, selected_) ? selected_ : lastOf(sites);
    const int lowest = table().lowestBid(site);
    // A first bid at what the deed would raise at once, and later ones at a round sum, spare many presses.
    const int floor = auction.lot == Lot::Deed ? table().square(auction.square).loan() : 0;
    const int suggested = std::max(floor, (lowest + smallChange - 1) / smallChange * smallChange);
    return Move::bid(std::max(lowest, std::min(table().seats[seat].cash, bidLimit_ > 0 ? bidLimit_ : suggested)), site);
}

Move Play::deedMove(std::string_view action) const {
    if (action == "mortgage") {
        return has(table().mortgaged, selected_) ? Move::lift(selected_) : Move::mortgage(selected_);
    }
    // Building is even, so another press goes on to the street of the group that is next in line.
    const Deeds ready = action == "build" ? table().houseSites | table().hotelSites : table().saleSites;
    const Deeds streets = ready & table().square(selected_).family;
    const int street = streets == 0 ? selected_ : firstFrom(streets, selected_);
    return action == "build" ? Move::build(street) : Move::sell(street);
}

std::string_view Play::objectionToDeedMove(const Move& move) const {
    const int owner = table().owners[move.square];
    if (owner == bank || !has(sitting_.humans(), owner)) {
        return "first choose a deed of your own";
    }
    const Stage now = stage();
    if (now == Stage::Walking || now == Stage::Halted || now == Stage::Module) {
        return "that cannot be done now";
    }
    return objection(table(), owner, move);
}

void Play::act(std::string_view action, Speed speed, cellcade::Context& context) {
    const Stage now = stage();
    if (action == "next-deed" || action == "previous-deed") {
        browse(action == "next-deed" ? 1 : -1);
    } else if (action.ends_with("more") || action.ends_with("less")) {
        adjust((action.starts_with("much") ? largeChange : smallChange) * (action.ends_with("more") ? 1 : -1));
    } else if (action == "build" || action == "sell" || action == "mortgage") {
        const Move move = deedMove(action);
        if (const std::string_view fault = objectionToDeedMove(move); !fault.empty()) {
            throw Error("{}", fault);
        }
        commit(table().owners[move.square], move, speed, context);
        selected_ = move.square;
        pinned_ = true;
    } else if (now == Stage::Drafting) {
        editDraft(action, speed, context);
    } else if (action == "hold" || action == "trade") {
        hold(action == "trade");
    } else if (action == "hurry" && now == Stage::Walking) {
        arrive(speed);
    } else if (action == "hurry") {
        pause_ = 0;
    } else if (action == "go-on" && now == Stage::Holding) {
        holder_ = bank;
        pause_ = 0;
        pinned_ = false;
    } else if (now == Stage::Asking) {
        answer(action, speed, context);
    }
}

void Play::commit(int seat, const Move& move, Speed speed, cellcade::Context& context) {
    if (const std::string_view fault = objection(table(), seat, move); !fault.empty()) {
        throw Error("{}", fault);
    }
    context.markUndo();
    holder_ = table().phase == Phase::Roll ? seat : holder_;
    pinned_ = pinned_ && move.kind != Move::Kind::Roll;
    if (move.kind == Move::Kind::Roll && startWalk(sitting_.foreseeRoll(), speed)) {
        return;
    }
    const std::size_t before = sitting_.journal().size();
    const int shown = selected_;
    sitting_.play(seat, move);
    follow(before, speed);
    // Someone who is raising cash goes on looking at their own deeds.
    selected_ = move.kind == Move::Kind::Mortgage || move.kind == Move::Kind::Sell ? shown : selected_;
}

void Play::answer(std::string_view action, Speed speed, cellcade::Context& context) {
    const auto moves = std::to_array<std::pair<std::string_view, Move>>({
        {"roll", Move::roll()},
        {"pay-fine", Move::payFine()},
        {"use-card", Move::useCard()},
        {"accept", table().phase == Phase::Auction ? bid() : Move::accept()},
        {"decline", Move::decline()},
        {"go-bankrupt", Move::goBankrupt()},
    });
    if (const auto* found = std::ranges::find(moves, action, &decltype(moves)::value_type::first);
        found != moves.end()) {
        commit(table().decider, found->second, speed, context);
    } else if (action == "raise-cash") {
        raiseCash(speed, context);
    }
}

void Play::raiseCash(Speed speed, cellcade::Context& context) {
    const int seat = table().decider;
    if (table().phase != Phase::Debt || table().raisable(seat) < table().seats[seat].debt.amount) {
        throw Error("there is no debt that selling and mortgaging can cover");
    }
    context.markUndo();
    const std::size_t before = sitting_.journal().size();
    // Paying a fine can lead on to a new debt, which is the player's to see first.
    for (const Act reason = table().seats[seat].debt.reason;
         table().phase == Phase::Debt && table().decider == seat && table().seats[seat].debt.reason == reason &&
         table().raisable(seat) >= table().seats[seat].debt.amount;) {
        sitting_.play(seat, liquidate(table(), seat));
    }
    follow(before, speed);
}

void Play::hold(bool drafts) {
    const int seat = actor();
    const Stage now = stage();
    if (seat == bank || now == Stage::Over || now == Stage::Halted || now == Stage::Module) {
        throw Error("no person is playing now");
    }
    if (drafts && now == Stage::Asking && table().phase != Phase::Roll && table().phase != Phase::Debt) {
        throw Error("answer the question before you trade");
    }
    holder_ = seat;
    if (drafts) {
        draft_ = Trade{.from = seat, .to = firstFrom(table().rivalsOf(seat), seat)};
    }
}

void Play::editDraft(std::string_view action, Speed speed, cellcade::Context& context) {
    Trade& trade = *draft_;
    if (action == "accept") {
        commit(trade.from, Move::offer(trade), speed, context);
        draft_.reset();
    } else if (action == "decline" || action == "trade" || action == "cancel") {
        draft_.reset();
    } else if (action == "pick") {
        pick(selected_);
    } else if (action == "partner") {
        trade.to = firstFrom(table().rivalsOf(trade.from), trade.to + 1);
        trade.take = 0;
    } else if (action == "give-card") {
        cycleCards(trade.give, table().seats[trade.from].cards);
    } else if (action == "take-card") {
        cycleCards(trade.take, table().seats[trade.to].cards);
    }
}

void Play::click(int deed) {
    if (stage() == Stage::Drafting) {
        pick(deed);
    }
    selected_ = deed;
    pinned_ = true;
}

void Play::pick(int deed) {
    const int owner = table().owners[deed];
    if (owner == bank) {
        throw Error("the bank does not trade");
    }
    if (has(table().developed, deed)) {
        throw Error("a street cannot be traded while its group has buildings");
    }
    if (owner == draft_->from) {
        draft_->give ^= only(deed);
    } else {
        draft_->take = when(owner == draft_->to, draft_->take) ^ only(deed);
        draft_->to = owner;
    }
}

void Play::setAmount(int amount) {
    if (stage() == Stage::Drafting) {
        draft_->cash = std::clamp(amount, -table().seats[draft_->to].cash, table().seats[draft_->from].cash);
    } else if (stage() == Stage::Asking && table().phase == Phase::Auction) {
        bidLimit_ = std::clamp(amount, 1, mostCash);
    }
}

void Play::adjust(int change) {
    if (stage() == Stage::Drafting) {
        setAmount(draft_->cash + change);
    } else if (table().phase == Phase::Auction) {
        setAmount(bid().amount + change);
    }
}

void Play::browse(int direction) {
    do {
        selected_ = (selected_ + direction + squareCount) % squareCount;
    } while (!table().square(selected_).isDeed());
    pinned_ = true;
}

} // namespace monopoly
