#include "cube/search/solver.hpp"

#include "cube/search/exhaustive.hpp"
#include "cube/search/two_phase.hpp"

#include <cellcade/error.hpp>

namespace cube {

using namespace search;

namespace {

using Clock = Quest::Clock;

/// The exhaustive search goes this far before any other, which on a well-mixed cube takes microseconds.
constexpr int alwaysShortest = 10;

// How many turns the exhaustive search keeps ahead of the two-phase search's outer length. The two would take equally
// long at a lead of between two and three, so each of these gives one of them most of the time.
constexpr int leadToFind = 0;
constexpr int leadToProve = 4;

/// Below this, a limit is more often proved impossible than met quickly.
constexpr int easyLimit = 19;
/// A two-phase search that gets to this outer length has taken seconds, and may be after something that is not there.
constexpr int doubtfulLength = 15;

const SmallTables& smallTables(cellcade::Task& task) {
    return task.resources().shared("small search tables", [] { return SmallTables(); });
}

} // namespace

struct Solver::Plan {
    int maxMoves;
    int lead;
    /// From the start of the search. Without one, it never settles for less than the shortest, or never gives up.
    std::optional<Clock::duration> settleAfter;
    std::optional<Clock::duration> giveUpAfter;

    /// One search lowers the length that is known to be enough, and the other raises the length that is known to be
    /// needed. They alternate until the two meet, if the quest is not satisfied before.
    std::optional<Turns> follow(const Cubies& cube, const Tables& tables, cellcade::Task& task) const {
        const auto deadline = [start = Clock::now()](std::optional<Clock::duration> wait) {
            return wait ? start + *wait : Clock::time_point::max();
        };
        Quest quest(task, std::min(maxMoves, godsNumber), deadline(settleAfter), deadline(giveUpAfter));
        Exhaustive exhaustive(cube, tables.guide, quest);
        TwoPhase twoPhase(cube, tables, quest);
        for (int outerLength = 0; !quest.isOver();) {
            const bool doubtful = outerLength >= doubtfulLength && quest.longest() < godsNumber;
            if (quest.shortest() <= std::max(alwaysShortest, outerLength - 1 + (doubtful ? leadToProve : lead))) {
                exhaustive.searchNextLength();
            } else {
                twoPhase.search(outerLength++);
            }
        }
        return std::move(quest).result();
    }
};

Solver::Solver(cellcade::Task& task, Use use) : task_(task) {
    if (auto mapping = use == Use::BestTables ? task.map(task.cachePath(LargeTables::fileName)) : nullptr) {
        try {
            large_ = std::make_unique<LargeTables>(std::move(mapping));
        } catch (const Damaged&) {
            damaged_ = true;
        }
    }
    if (!large_) {
        smallTables(task);
    }
}

Solver::~Solver() = default;

std::optional<Turns> Solver::fast(const Cubies& cube, const Limits& limits) const {
    // A year is as good as for ever, and cannot overflow the clock.
    const Clock::duration time = std::min<std::chrono::milliseconds>(limits.time, std::chrono::years(1));
    const bool mayGiveUp = time > Clock::duration::zero() && limits.maxMoves < godsNumber;
    return solve(cube, {.maxMoves = limits.maxMoves,
                        .lead = limits.maxMoves < easyLimit ? leadToProve : leadToFind,
                        .settleAfter = time,
                        .giveUpAfter = mayGiveUp ? std::optional(time) : std::nullopt});
}

std::optional<Turns> Solver::optimal(const Cubies& cube, int maxMoves) const {
    return solve(cube, {.maxMoves = maxMoves, .lead = leadToProve});
}

std::optional<Turns> Solver::solve(const Cubies& cube, const Plan& plan) const {
    if (!isSolvable(cube)) {
        throw cellcade::Error("no turns can solve this cube");
    }
    if (hasLargeTables()) {
        try {
            return plan.follow(cube, large_->tables(), task_);
        } catch (const Damaged&) {
            damaged_ = true;
        }
    }
    return plan.follow(cube, smallTables(task_).tables(), task_);
}

} // namespace cube
