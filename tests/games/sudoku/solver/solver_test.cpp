#include "sudoku/solver/shuffle.hpp"
#include "sudoku/solver/solver.hpp"
#include "support/catch.hpp"

#include <hwy/targets.h>

#include <algorithm>
#include <bit>
#include <numeric>

namespace sudoku {
namespace {

using cellcade::Random;

/// Plain backtracking, which shares nothing with the solver.
class Model {
public:
    static std::uint64_t count(const Puzzle& puzzle, std::uint64_t limit) {
        Model model;
        for (int cell = 0; cell < 81; ++cell) {
            if (puzzle[cell] != 0) {
                if ((model.candidates(cell) >> puzzle[cell] & 1) == 0) {
                    return 0;
                }
                model.toggle(cell, puzzle[cell]);
            }
        }
        return model.descend(limit);
    }

private:
    static int boxOf(int cell) { return (cell / 27 * 3) + (cell % 9 / 3); }

    unsigned candidates(int cell) const {
        return 0x3fe & ~(rows_[cell / 9] | columns_[cell % 9] | boxes_[boxOf(cell)]);
    }

    void toggle(int cell, int digit) {
        grid_[cell] ^= digit;
        rows_[cell / 9] ^= 1U << digit;
        columns_[cell % 9] ^= 1U << digit;
        boxes_[boxOf(cell)] ^= 1U << digit;
    }

    std::uint64_t descend(std::uint64_t limit) {
        int best = -1;
        for (int cell = 0, fewest = 10; cell < 81 && fewest > 1; ++cell) {
            if (grid_[cell] == 0 && std::popcount(candidates(cell)) < fewest) {
                fewest = std::popcount(candidates(cell));
                best = cell;
            }
        }
        if (best < 0) {
            return 1;
        }
        std::uint64_t found = 0;
        for (unsigned left = candidates(best); left != 0 && found < limit; left &= left - 1) {
            toggle(best, std::countr_zero(left));
            found += descend(limit - found);
            toggle(best, std::countr_zero(left));
        }
        return found;
    }

    Puzzle grid_{};
    std::array<unsigned, 9> rows_{};
    std::array<unsigned, 9> columns_{};
    std::array<unsigned, 9> boxes_{};
};

bool solves(const Puzzle& puzzle, const Puzzle& solution) {
    const auto keeps = [](int given, int digit) { return digit != 0 && (given == 0 || given == digit); };
    return std::ranges::equal(puzzle, solution, keeps) && Model::count(solution, 2) == 1;
}

/// Puzzles of every sort: full, easy, minimal, ambiguous, and with a slip that may or may not show.
std::vector<Puzzle> assortedPuzzles() {
    Random random(1);
    std::vector<Puzzle> puzzles = {Puzzle{}};
    for (int round = 0; round < 120; ++round) {
        Puzzle seed{};
        std::iota(seed.begin(), seed.begin() + 9, 1);
        Puzzle puzzle = shuffled(solve(shuffled(seed, random), 1).first, random);
        std::array<int, 81> order{};
        std::iota(order.begin(), order.end(), 0);
        random.shuffle(order);
        for (int step = 0; step < 81; ++step) {
            if (step % 27 == 0 || step == 80) {
                puzzles.push_back(puzzle);
                puzzles.push_back(puzzle);
                puzzles.back()[random.below(81)] = random.between(1, 9);
            }
            const std::uint8_t digit = std::exchange(puzzle[order[step]], 0);
            if (solve(puzzle).count != 1) {
                if (random.oneIn(8)) {
                    puzzles.push_back(puzzle);
                }
                puzzle[order[step]] = digit;
            }
        }
    }
    return puzzles;
}

/// Makes Highway choose one instruction set for as long as it lives.
struct ForcedTarget {
    explicit ForcedTarget(std::int64_t target) { hwy::SetSupportedTargetsForTest(target); }
    ~ForcedTarget() { hwy::SetSupportedTargetsForTest(0); }
};

TEST_CASE("Every vector target agrees with plain backtracking, and finds the same first solution") {
    const std::vector<Puzzle> puzzles = assortedPuzzles();
    const std::uint64_t limit = GENERATE(1, 2, 50);
    std::vector<std::uint64_t> expected(puzzles.size());
    std::ranges::transform(puzzles, expected.begin(), [&](const Puzzle& each) { return Model::count(each, limit); });
    for (const std::uint64_t count : {std::uint64_t{0}, std::uint64_t{1}, limit}) {
        REQUIRE(std::ranges::count(expected, count) > 50);
    }

    std::vector<Puzzle> firstsOfBestTarget;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        const ForcedTarget forced(target);
        const std::vector<Solutions> together = solveAll(puzzles, limit);
        std::vector<Puzzle> firsts;
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            CAPTURE(hwy::TargetName(target), limit, toText(puzzles[index]));
            for (const Solutions& found : {together[index], solve(puzzles[index], limit)}) {
                REQUIRE(found.count == expected[index]);
                REQUIRE((found.count == 0 || solves(puzzles[index], found.first)));
                firsts.push_back(found.first);
            }
        }
        if (firstsOfBestTarget.empty()) {
            firstsOfBestTarget = firsts;
        }
        CHECK((firsts == firstsOfBestTarget));
    }
}

TEST_CASE("A large count is exact, however its branches are shared between lanes") {
    Random random(2);
    Puzzle puzzle = shuffled(solve({}, 1).first, random);
    std::fill_n(puzzle.begin(), 39, 0);
    const std::uint64_t expected = Model::count(puzzle, UINT64_MAX);
    REQUIRE(expected > 1000);

    for (const int copies : {1, 3, 40}) {
        std::vector<Puzzle> puzzles(copies);
        std::ranges::generate(puzzles, [&] { return shuffled(puzzle, random); });
        for (const Solutions& found : solveAll(puzzles, UINT64_MAX)) {
            CHECK(found.count == expected);
        }
    }
    CHECK(solve(puzzle, expected - 1).count == expected - 1);
}

TEST_CASE("Two equal givens in any row, column or box leave no solution, and anywhere else they do") {
    for (int first = 0; first < 81; ++first) {
        for (int second = 0; second < first; ++second) {
            Puzzle puzzle{};
            puzzle[first] = puzzle[second] = 1 + (first % 9);
            const bool sameBox = first / 27 == second / 27 && first % 9 / 3 == second % 9 / 3;
            const bool clash = first / 9 == second / 9 || first % 9 == second % 9 || sameBox;
            REQUIRE(solve(puzzle).count == (clash ? 0 : 2));
        }
    }
}

TEST_CASE("A sparse puzzle with three digits for two cells is refused without a long search") {
    // In the first box 1, 2 and 3 are shut out of all but two cells.
    const Puzzle puzzle = *fromText("...123..."
                                    "........."
                                    ".45......"
                                    "1........"
                                    "2........"
                                    "3........"
                                    "........."
                                    "........."
                                    ".........");
    bool searchedLong = false;
    CHECK(solve(puzzle, 2, [&] { return searchedLong = true; }).count == 0);
    CHECK_FALSE(searchedLong);
}

TEST_CASE("A search with no end can be cancelled") {
    int asked = 0;
    solve({}, UINT64_MAX, [&] { return ++asked == 3; });
    CHECK(asked == 3);
}

TEST_CASE("An empty batch has no results") {
    CHECK(solveAll({}).empty());
}

TEST_CASE("A puzzle goes to and from 81 characters") {
    const std::string text = "1" + std::string(79, '.') + "9";
    CHECK(fromText(text)->back() == 9);
    CHECK(toText(*fromText("1" + std::string(79, '0') + "9")) == text);
    CHECK_FALSE(fromText(text + "."));
    for (const char stray : {'/', ':', ' ', 'x', '\0', '\xff'}) {
        CHECK_FALSE(fromText(stray + text.substr(1)));
    }
}

} // namespace
} // namespace sudoku
