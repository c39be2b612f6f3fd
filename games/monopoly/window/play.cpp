// What the game waits for, and the passing of time. What people do is in play_actions.cpp.
#include "monopoly/window/play.hpp"

#include <cellcade/archive.hpp>

namespace monopoly {
namespace {

struct Tempo {
    /// A token takes a step in this many half ticks.
    int halfTicksAStep;
    int ticksAfterMove;
};

constexpr Tempo tempoOf(Speed speed) {
    constexpr auto tempos = std::to_array<Tempo>({{10, 45}, {5, 22}, {1, 4}, {1, 0}});
    return tempos[static_cast<std::size_t>(speed)];
}

/// Enough to finish a game in about a second, while it can still be seen to happen.
constexpr int movesAnInstantTick = 16;

int stepsTaken(const Walk& walk, Speed speed) {
    return 2 * walk.ticks / tempoOf(speed).halfTicksAStep;
}

/// How long an entry takes to read, in halves of the usual pause.
int weightOf(const Entry& entry) {
    switch (entry.act) {
    case Act::Draw:
    case Act::Offer:
    case Act::Bankrupt:
        return 5;
    case Act::Build:
    case Act::Sell:
    case Act::Mortgage:
    case Act::Lift:
    case Act::DropOut:
        return 1;
    default:
        return 2;
    }
}

} // namespace

bool Play::isHolding() const {
    return holder_ != bank && has(table().solvent, holder_) && table().phase == Phase::Roll &&
           table().current != holder_;
}

Play::Stage Play::stage() const {
    if (!halt_.empty()) {
        return Stage::Halted;
    }
    if (table().phase == Phase::Over) {
        return Stage::Over;
    }
    if (!sitting_.missingModule().empty()) {
        return Stage::Module;
    }
    if (walk_) {
        return Stage::Walking;
    }
    if (draft_ && (table().phase == Phase::Roll || (table().phase == Phase::Debt && table().decider == draft_->from))) {
        return Stage::Drafting;
    }
    if (isHolding()) {
        return Stage::Holding;
    }
    return sitting_.foresee() ? Stage::Computer : Stage::Asking;
}

int Play::actor() const {
    const Seats people = sitting_.humans() & table().solvent;
    if (isHolding()) {
        return holder_;
    }
    return people == 0 ? bank : firstFrom(people, table().decider);
}

Token Play::token(int seat, Speed speed) const {
    Token shown = table().seats[seat].token;
    if (walk_ && seat == table().current) {
        shown.release();
        shown.advance(std::min(walk_->steps, stepsTaken(*walk_, speed)));
    }
    return shown;
}

bool Play::tick(Speed speed) {
    const Stage now = stage();
    if (now == Stage::Walking) {
        ++walk_->ticks;
        if (stepsTaken(*walk_, speed) >= walk_->steps) {
            arrive(speed);
        }
    } else if (now == Stage::Computer && speed == Speed::Instant) {
        for (int moves = 0; moves < movesAnInstantTick && stage() == Stage::Computer; ++moves) {
            moveComputer(speed);
        }
    } else if (now == Stage::Computer) {
        pause_ = std::max(0, pause_ - 1);
        if (pause_ == 0 && !startWalk(*sitting_.foresee(), speed)) {
            moveComputer(speed);
        }
    }
    return now == Stage::Walking || now == Stage::Computer;
}

void Play::moveComputer(Speed speed) {
    const std::size_t before = sitting_.journal().size();
    try {
        sitting_.step();
    } catch (const cellcade::Error& foul) {
        halt_ = foul.what();
    }
    follow(before, speed);
}

/// Returns whether what is foreseen is a roll that moves the token at once.
bool Play::startWalk(const Journal& foreseen, Speed speed) {
    if (speed == Speed::Instant || foreseen.empty() || foreseen.front().act != Act::Roll ||
        std::ranges::find(foreseen, Act::Land, &Entry::act) == foreseen.end()) {
        return false;
    }
    const Entry& roll = foreseen.front();
    walk_ = Walk{.dice = {roll.detail, roll.amount - roll.detail}, .steps = roll.amount};
    return true;
}

void Play::arrive(Speed speed) {
    walk_.reset();
    if (has(sitting_.humans(), table().current)) {
        const std::size_t before = sitting_.journal().size();
        sitting_.play(table().current, Move::roll());
        follow(before, speed);
    } else {
        moveComputer(speed);
    }
}

/// Keeps the selection, the pause and what people have in hand in step with what has just happened.
void Play::follow(std::size_t firstEntry, Speed speed) {
    const Seats people = sitting_.humans();
    int weight = 0;
    for (const Entry& entry : std::span(sitting_.journal()).subspan(firstEntry)) {
        weight = std::max(weight, weightOf(entry));
        if (entry.act == Act::Land && has(table().board->deeds, entry.square) && !pinned_) {
            selected_ = entry.square;
        }
        // A mortgage that is taken over can be lifted cheaply, but only before the next roll.
        if (entry.act == Act::Interest && has(people, entry.seat)) {
            holder_ = entry.seat;
        }
    }
    pause_ = tempoOf(speed).ticksAfterMove * weight / 2;
    bidLimit_ = 0;
    if (draft_) {
        draft_->give &= table().tradeable(draft_->from);
        draft_->take &= table().tradeable(draft_->to);
    }
    if (has(people, table().decider) && table().phase == Phase::Buy) {
        selected_ = table().seats[table().decider].token.square;
    } else if (has(people, table().decider) && table().phase == Phase::Auction && table().auction.lot == Lot::Deed) {
        selected_ = table().auction.square;
    }
    if (draft_ && !has(table().solvent, draft_->from)) {
        draft_.reset();
    }
}

void Walk::persist(cellcade::Archive& archive) {
    archive.field("dice", dice);
    archive.field("steps", steps, 0, 12);
    archive.field("ticks", ticks, 0, 1000);
}

void Play::persist(cellcade::Archive& archive) {
    archive.field("sitting", sitting_);
    archive.field("selected", selected_, 0, squareCount - 1);
    archive.field("pinned", pinned_);
    archive.field("walk", walk_);
    archive.field("pause", pause_, 0, 1000);
    archive.field("holder", holder_, bank, table().seatCount - 1);
    archive.field("draft", draft_);
    archive.field("bidLimit", bidLimit_, 0, mostCash);
    archive.field("halt", halt_);
    archive.require(has(table().board->deeds, selected_), "the selected square is a deed");
    archive.require(!walk_ || table().phase == Phase::Roll, "a token walks only before its roll is played");
    archive.require(holder_ == bank || has(sitting_.humans(), holder_), "only a person holds up the game");
    archive.require(!draft_ ||
                        (has(sitting_.humans() & table().solvent, draft_->from) && draft_->to < table().seatCount),
                    "a trade is drafted by a person, for another player");
}

} // namespace monopoly
