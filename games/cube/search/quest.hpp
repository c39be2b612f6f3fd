#pragma once

#include "cube/pieces/turn.hpp"

#include <cellcade/task.hpp>

#include <algorithm>
#include <chrono>
#include <optional>

namespace cube::search {

/// No cube needs more turns than this (Rokicki, Kociemba, Davidson and Dethridge, 2010).
inline constexpr int godsNumber = 20;

/// What the searches for one cube have found so far, and when they are to stop. Each thread needs its own copy.
class Quest {
public:
    using Clock = std::chrono::steady_clock;

    /// Wants `maxMoves` or fewer. It settles for any such answer from `settleAt` on, and gives up at `giveUpAt`.
    Quest(cellcade::Task& task, int maxMoves, Clock::time_point settleAt, Clock::time_point giveUpAt)
        : task_(&task), settleAt_(settleAt), giveUpAt_(giveUpAt), longest_(maxMoves) {}

    cellcade::Task& task() const { return *task_; }

    /// Only solutions of `shortest` to `longest` turns are still both possible and of interest.
    int shortest() const { return shortest_; }
    int longest() const { return longest_; }
    bool isOver() const { return stopped_ || shortest_ > longest_; }

    /// `solution` has at most `longest` turns.
    void offer(Turns solution);
    /// There is no solution of `length` turns or fewer.
    void ruleOut(int length) { shortest_ = std::max(shortest_, length + 1); }

    /// The task is cancelled.
    void abandon();

    /// Counts cubes looked at, and now and then looks at the clock and the task.
    void spend(int cubes) {
        untilPoll_ -= cubes;
        if (untilPoll_ < 0) {
            poll();
        }
    }

    /// `fraction` is of the search for `shortest` turns, or negative during any other.
    void report(double fraction) const;

    /// Nothing if cancelled.
    std::optional<Turns> result() && { return std::move(best_); }

private:
    static constexpr int cubesPerPoll = 2000;
    static constexpr int pollsPerQuestion = 16;

    void poll();
    void checkClock();

    cellcade::Task* task_;
    Clock::time_point settleAt_;
    Clock::time_point giveUpAt_;
    int shortest_ = 0;
    int longest_;
    std::optional<Turns> best_;
    bool stopped_ = false;
    int untilPoll_ = cubesPerPoll;
    unsigned polls_ = 0;
};

} // namespace cube::search
