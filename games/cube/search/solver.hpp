#pragma once

#include "cube/pieces/cubies.hpp"

#include <cellcade/task.hpp>

#include <atomic>
#include <chrono>
#include <memory>
#include <optional>

namespace cube {

namespace search {
class LargeTables;
}

struct Limits {
    /// Anything above 20 counts as 20, which every cube can meet.
    int maxMoves = 20;
    /// How long to keep looking for a shorter answer. It ends sooner once an answer is proved the shortest.
    std::chrono::milliseconds time{0};
};

/// Finds short solutions: `cube * *answer == Cubies{}`. It uses the large tables if they are prepared and sound, and
/// otherwise the small ones. The answer depends only on the cube and the limits, unless a time is given.
///
/// Make one for a verb or a job, and share it among threads. A cube that cannot be solved throws Error. A cancelled
/// search gives nothing, and a long one reports its progress to the task and uses its threads.
class Solver {
public:
    enum class Use : bool { BestTables, SmallTables };

    explicit Solver(cellcade::Task& task, Use use = Use::BestTables);
    ~Solver();

    /// A cube that is ten turns or fewer from solved gets its shortest solution. Gives nothing if `maxMoves` is below
    /// 20 and no such solution exists, or none turns up in a time that was given.
    std::optional<Turns> fast(const Cubies& cube, const Limits& limits = {}) const;

    /// A shortest solution, or nothing if that has more than `maxMoves` turns.
    std::optional<Turns> optimal(const Cubies& cube, int maxMoves = 20) const;

    bool hasLargeTables() const { return large_ && !damaged_; }
    /// Whether the large tables have so far turned out to be damaged. Preparing them again mends that.
    bool foundDamage() const { return damaged_; }

private:
    struct Plan;
    std::optional<Turns> solve(const Cubies& cube, const Plan& plan) const;

    cellcade::Task& task_;
    std::unique_ptr<const search::LargeTables> large_;
    mutable std::atomic<bool> damaged_ = false;
};

} // namespace cube
