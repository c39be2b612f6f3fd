// The search. Each lane goes depth first through a puzzle of its own, and all lanes share each sweep of deductions.
// When the puzzles run out, idle lanes take over branches that busy ones have put aside, so that a lone puzzle and
// the end of a batch fill the vectors too.

#include "sudoku/solver/solver.hpp"

#include "sudoku/solver/boards.hpp"

#include <bit>

namespace sudoku {
namespace {

using namespace lanes;

constexpr int sweepsBetweenChecks = 1024;
constexpr std::array<Candidates, 10> candidatesOfDigit = {allDigits, 1, 2, 4, 8, 16, 32, 64, 128, 256};
constexpr auto digitOfCandidate = [] {
    std::array<std::uint8_t, allDigits + 1> digits{};
    for (int digit = 1; digit <= 9; ++digit) {
        digits[candidatesOfDigit[digit]] = digit;
    }
    return digits;
}();

constexpr LaneSet only(int lane) {
    return LaneSet{1} << lane;
}

template <class Visit>
void forEachLane(LaneSet set, Visit visit) {
    for (; set != 0; set &= set - 1) {
        visit(std::countr_zero(set));
    }
}

/// The boards that guesses have put aside: a stack for each lane, linked through one pool.
class Branches {
public:
    using Board = std::array<Candidates, 81>;

    Branches() {
        tops_.fill(none);
        pool_.reserve(81 * laneCount); // Each guess settles a cell, so the pool never has to move.
    }

    /// The lanes whose stack is not empty.
    LaneSet owners() const { return owners_; }

    /// Room for one more board on a lane's stack.
    Board& push(int lane) {
        if (spare_ == none) {
            spare_ = static_cast<int>(pool_.size());
            pool_.emplace_back();
        }
        owners_ |= only(lane);
        return relink(spare_, tops_[lane]);
    }

    /// The board lasts until the next push.
    const Board& pop(int lane) {
        const Board& board = relink(tops_[lane], spare_);
        owners_ &= ~(tops_[lane] == none ? only(lane) : 0);
        return board;
    }

private:
    static constexpr int none = -1;

    struct Link {
        Board board;
        int below = none;
    };

    /// Takes the top of one stack to the top of another.
    Board& relink(int& from, int& to) {
        const int index = from;
        Link& link = pool_[index];
        from = link.below;
        link.below = to;
        to = index;
        return link.board;
    }

    std::vector<Link> pool_;
    std::array<int, laneCount> tops_;
    int spare_ = none;
    LaneSet owners_ = 0;
};

class Search {
public:
    Search(std::span<const Puzzle> puzzles, std::span<Solutions> results, std::uint64_t limit)
        : puzzles_(puzzles), results_(results), limit_(limit) {}

    void run(const Cancelled& cancelled) {
        for (std::uint64_t sweeps = 1; fillIdleLanes(); ++sweeps) {
            const Verdicts verdicts = sweep(boards_, busy_);
            forEachLane(verdicts.stuck, [&](int lane) { guess(lane); });
            forEachLane(verdicts.solved, [&](int lane) { record(lane); });
            busy_ &= ~(verdicts.solved | verdicts.impossible);
            if (sweeps % sweepsBetweenChecks == 0 && cancelled && cancelled()) {
                return;
            }
        }
    }

private:
    /// Returns false when no work is left.
    bool fillIdleLanes() {
        forEachLane(~busy_ & branches_.owners(), [&](int lane) { resume(lane, lane); });
        for (LaneSet idle = ~busy_; idle != 0; idle &= idle - 1) {
            if (nextPuzzle_ < puzzles_.size()) {
                start(std::countr_zero(idle));
            } else if (branches_.owners() != 0) {
                resume(std::countr_zero(idle), std::countr_zero(branches_.owners()));
            } else {
                break;
            }
        }
        return busy_ != 0;
    }

    void start(int lane) {
        const Puzzle& puzzle = puzzles_[nextPuzzle_];
        occupy(lane, nextPuzzle_++);
#pragma GCC unroll 81
        for (int cell = 0; cell < 81; ++cell) {
            boards_.cells[cell][lane] = candidatesOfDigit[puzzle[cell]];
        }
    }

    /// Moves the branch that `owner` put aside last into `lane`.
    void resume(int lane, int owner) {
        const Branches::Board& board = branches_.pop(owner);
        occupy(lane, puzzleIn_[owner]);
#pragma GCC unroll 81
        for (int cell = 0; cell < 81; ++cell) {
            boards_.cells[cell][lane] = board[cell];
        }
    }

    void occupy(int lane, std::size_t puzzle) {
        busy_ |= only(lane);
        puzzleIn_[lane] = puzzle;
        boards_.total[lane] = 0;
    }

    /// Goes on with the pivot's lowest candidate, and puts the rest aside.
    void guess(int lane) {
        Branches::Board& rest = branches_.push(lane);
#pragma GCC unroll 81
        for (int cell = 0; cell < 81; ++cell) {
            rest[cell] = boards_.cells[cell][lane];
        }
        const int pivot = boards_.pivot[lane];
        rest[pivot] &= rest[pivot] - 1;
        boards_.cells[pivot][lane] ^= rest[pivot];
    }

    void record(int lane) {
        Solutions& result = results_[puzzleIn_[lane]];
        if (result.count == limit_) {
            return; // Another lane got there in the same sweep.
        }
        if (result.count == 0) {
#pragma GCC unroll 81
            for (int cell = 0; cell < 81; ++cell) {
                result.first[cell] = digitOfCandidate[boards_.cells[cell][lane]];
            }
        }
        if (++result.count == limit_) {
            abandon(puzzleIn_[lane]);
        }
    }

    /// Frees every lane that is working on the puzzle.
    void abandon(std::size_t puzzle) {
        forEachLane(busy_, [&](int lane) {
            if (puzzleIn_[lane] == puzzle) {
                busy_ &= ~only(lane);
                while ((branches_.owners() & only(lane)) != 0) {
                    branches_.pop(lane);
                }
            }
        });
    }

    Boards boards_;
    Branches branches_;
    std::array<std::size_t, laneCount> puzzleIn_{};
    std::span<const Puzzle> puzzles_;
    std::span<Solutions> results_;
    std::uint64_t limit_;
    std::size_t nextPuzzle_ = 0;
    LaneSet busy_ = 0;
};

} // namespace

Solutions solve(const Puzzle& puzzle, std::uint64_t limit, const Cancelled& cancelled) {
    Solutions result;
    Search({&puzzle, 1}, {&result, 1}, limit).run(cancelled);
    return result;
}

std::vector<Solutions> solveAll(std::span<const Puzzle> puzzles, std::uint64_t limit, const Cancelled& cancelled) {
    std::vector<Solutions> results(puzzles.size());
    Search(puzzles, results, limit).run(cancelled);
    return results;
}

} // namespace sudoku
