#include "sudoku/solver/solver.hpp"

#include <bit>

namespace sudoku {
namespace {

/// Backtracking on the cell with the fewest candidates.
class Search {
public:
    Search(std::uint64_t limit, const Cancelled& cancelled) : limit_(limit), cancelled_(cancelled) {}

    Solutions run(const Puzzle& puzzle) {
        for (int cell = 0; cell < 81; ++cell) {
            if (puzzle[cell] != 0) {
                if ((candidates(cell) >> puzzle[cell] & 1) == 0) {
                    return {};
                }
                toggle(cell, puzzle[cell]);
            }
        }
        descend();
        return found_;
    }

private:
    static int boxOf(int cell) { return (cell / 27 * 3) + (cell % 9 / 3); }

    unsigned candidates(int cell) const { return 0x3fe & ~(rows_[cell / 9] | columns_[cell % 9] | boxes_[boxOf(cell)]); }

    void toggle(int cell, int digit) {
        grid_[cell] ^= digit;
        rows_[cell / 9] ^= 1U << digit;
        columns_[cell % 9] ^= 1U << digit;
        boxes_[boxOf(cell)] ^= 1U << digit;
    }

    void descend() {
        if (++nodes_ % 4096 == 0 && cancelled_ && cancelled_()) {
            limit_ = 0;
        }
        int best = -1;
        for (int cell = 0, fewest = 10; cell < 81 && fewest > 1; ++cell) {
            if (grid_[cell] == 0 && std::popcount(candidates(cell)) < fewest) {
                fewest = std::popcount(candidates(cell));
                best = cell;
            }
        }
        if (best < 0) {
            if (found_.count++ == 0) {
                found_.first = grid_;
            }
            return;
        }
        for (unsigned left = candidates(best); left != 0 && found_.count < limit_; left &= left - 1) {
            toggle(best, std::countr_zero(left));
            descend();
            toggle(best, std::countr_zero(left));
        }
    }

    std::uint64_t limit_;
    const Cancelled& cancelled_;
    std::uint64_t nodes_ = 0;
    Puzzle grid_{};
    std::array<unsigned, 9> rows_{};
    std::array<unsigned, 9> columns_{};
    std::array<unsigned, 9> boxes_{};
    Solutions found_;
};

} // namespace

Solutions solve(const Puzzle& puzzle, std::uint64_t limit, const Cancelled& cancelled) {
    return Search(limit, cancelled).run(puzzle);
}

std::vector<Solutions> solveAll(std::span<const Puzzle> puzzles, std::uint64_t limit, const Cancelled& cancelled) {
    std::vector<Solutions> all;
    all.reserve(puzzles.size());
    for (const Puzzle& puzzle : puzzles) {
        all.push_back(solve(puzzle, limit, cancelled));
    }
    return all;
}

} // namespace sudoku
