#include "puzzles.hpp"
#include "support/catch.hpp"

#include <map>

using namespace sudoku;

namespace {

constexpr int at(int row, int column) {
    return (row - 1) * 9 + column - 1;
}

/// An empty board, from which a test carves just one pattern.
struct Sketch {
    Board board;

    Sketch& cell(int cell, Digits digits) {
        for (const int digit : Digits::all() - digits) {
            board.remove({cell, digit});
        }
        return *this;
    }

    /// Leaves `digit` only these places in the house that holds them all and is one of `kind`.
    Sketch& places(int digit, Houses kind, Cells cells) {
        for (const int other : cellsIn(housesHolding(cells) & kind) - cells) {
            board.remove({other, digit});
        }
        return *this;
    }
};

std::string concluded(const Found& step) {
    return step ? conclusion(*step) : "nothing";
}

bool isSound(const Step& step, const Board& board, const Puzzle& solution) {
    bool sound = step.placement ? solution[step.placement->cell] == step.placement->digit : !step.removals.empty();
    for (const auto [cell, digit] : step.removals) {
        sound = sound && solution[cell] != digit && board.candidates(cell).has(digit);
    }
    return sound && step.houses.any() && step.sentence.ends_with('.');
}

} // namespace

TEST_CASE("No technique ever removes the true digit, and each of them finds something") {
    std::map<const Technique*, int> finds;
    for (int seed = 0; seed < 120; ++seed) {
        const Puzzle puzzle = puzzleOf(seed % 3 == 0 ? Level::Hard : Level::Expert, seed);
        const Puzzle solution = solve(puzzle).first;
        // Every technique is tried on every position, and not only where it is the easiest.
        for (Board board(puzzle); board.emptyCells().any(); apply(*findStep(board), board)) {
            for (const Technique& technique : ladder()) {
                const Found step = technique.find(board);
                if (step && !isSound(*step, board, solution)) {
                    FAIL(technique.name << " in " << toText(puzzle) << ": " << conclusion(*step));
                }
                finds[&technique] += step ? 1 : 0;
            }
        }
    }
    for (const Technique& technique : ladder()) {
        INFO(technique.name);
        CHECK(finds[&technique] > 0);
    }
}

TEST_CASE("The hardest puzzles are explained soundly to the end") {
    std::vector puzzles{hardestPuzzle};
    for (int seed = 0; seed < 20; ++seed) {
        puzzles.push_back(puzzleOf(Level::Extreme, seed));
    }
    for (const Puzzle& puzzle : puzzles) {
        const Puzzle solution = solve(puzzle).first;
        Board board(puzzle);
        for (const Step& step : explain(puzzle)) {
            REQUIRE(isSound(step, board, solution));
            apply(step, board);
        }
        CHECK(board.digits() == solution);
    }
}

TEST_CASE("Locked candidates clear the rest of the crossing house") {
    CHECK(concluded(findPointing(Sketch().places(5, allBoxes, {at(1, 1), at(1, 3)}).board, Effect::Indirect)) ==
          "r1c4<>5, r1c5<>5, r1c6<>5, r1c7<>5, r1c8<>5, r1c9<>5");
    CHECK(concluded(findClaiming(Sketch().places(5, allRows, {at(1, 1), at(1, 3)}).board, Effect::Indirect)) ==
          "r2c1<>5, r2c2<>5, r2c3<>5, r3c1<>5, r3c2<>5, r3c3<>5");
}

TEST_CASE("A subset needs as many cells as digits") {
    const Board naked = Sketch().cell(at(1, 1), {1, 2}).cell(at(1, 4), {2, 3}).cell(at(1, 7), {1, 3}).board;
    CHECK_FALSE(findNakedSubset(naked, 2));
    CHECK(findNakedSubset(naked, 3)->removals.size() == 6 * 3);

    const Cells pair{at(1, 1), at(1, 4)};
    const Board hidden = Sketch().places(1, allRows, pair).places(2, allRows, pair).board;
    CHECK(findHiddenSubset(hidden, 2, Effect::Indirect)->removals.size() == 2 * 7);
    CHECK_FALSE(findHiddenSubset(hidden, 2, Effect::Direct));
}

TEST_CASE("Patterns of one digit are told apart") {
    const auto withRow = [] { return Sketch().places(7, allRows, {at(1, 1), at(1, 5)}); };

    const Board xWing = withRow().places(7, allRows, {at(5, 1), at(5, 5)}).board;
    CHECK(findFish(xWing, 2)->removals.size() == 2 * 7);

    const Board swordfish =
        withRow().places(7, allRows, {at(5, 5), at(5, 9)}).places(7, allRows, {at(9, 1), at(9, 9)}).board;
    CHECK_FALSE(findFish(swordfish, 2));
    CHECK(findFish(swordfish, 3)->removals.size() == 3 * 6);

    const Board skyscraper = withRow().places(7, allRows, {at(5, 1), at(5, 6)}).board;
    CHECK(concluded(findSkyscraper(skyscraper)) == "r2c6<>7, r3c6<>7, r4c5<>7, r6c5<>7");
    CHECK_FALSE(findTwoStringKite(skyscraper));

    const Board kite = withRow().places(7, allColumns, {at(2, 2), at(8, 2)}).board;
    CHECK(concluded(findTwoStringKite(kite)) == "r8c5<>7");
    CHECK_FALSE(findSkyscraper(kite));

    const Board coloured =
        withRow().places(7, allColumns, {at(1, 5), at(5, 5)}).places(7, allRows, {at(5, 5), at(5, 2)}).board;
    CHECK(concluded(findColouring(coloured)) == "r2c2<>7, r3c2<>7, r4c1<>7, r6c1<>7");
}

TEST_CASE("Wings clear the cells that see all their tips") {
    CHECK(concluded(findXyWing(Sketch().cell(at(1, 1), {1, 2}).cell(at(1, 5), {1, 3}).cell(at(5, 1), {2, 3}).board)) ==
          "r5c5<>3");
    CHECK(concluded(
              findXyzWing(Sketch().cell(at(1, 1), {1, 2, 3}).cell(at(1, 5), {1, 3}).cell(at(2, 2), {2, 3}).board)) ==
          "r1c2<>3, r1c3<>3");
    const Board twins =
        Sketch().cell(at(1, 1), {1, 2}).cell(at(5, 5), {1, 2}).places(1, allRows, {at(9, 1), at(9, 5)}).board;
    CHECK(concluded(findWWing(twins)) == "r1c5<>2, r5c1<>2");
}

TEST_CASE("A unique rectangle must lie in two boxes") {
    const auto corners = [](int row) {
        return Sketch().cell(at(1, 1), {1, 2}).cell(at(1, 5), {1, 2}).cell(at(row, 1), {1, 2}).board;
    };
    CHECK(concluded(findUniqueLoop(corners(2), 4)) == "r2c5<>1, r2c5<>2");
    CHECK_FALSE(findUniqueLoop(corners(4), 4));
}

TEST_CASE("An alternating chain is read from one end to the other") {
    const Board board =
        Sketch().cell(at(1, 1), {1, 2}).cell(at(1, 5), {2, 3}).cell(at(5, 5), {3, 4}).cell(at(5, 9), {4, 1}).board;
    const Found step = findAlternatingChain(board);
    REQUIRE(concluded(step) == "r1c9<>1, r5c1<>1");
    CHECK(step->proof == "r1c1<>1 -> r1c1=2 -> r1c5<>2 -> r1c5=3 -> r5c5<>3 -> r5c5=4 -> r5c9<>4 -> r5c9=1");
    CHECK(step->rating == 2);
}
