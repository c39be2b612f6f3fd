#include "puzzles.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <set>

using namespace sudoku;

TEST_CASE("The ladder rises, and levels part at their ceilings") {
    CHECK(std::ranges::is_sorted(ladder(), {}, &Technique::rating));
    CHECK(Grade{15}.level() == Level::Easy);
    CHECK(Grade{17}.level() == Level::Medium);
    CHECK(Grade{32}.level() == Level::Hard);
    CHECK(Grade{54}.level() == Level::Expert);
    CHECK(Grade{119}.level() == Level::Extreme);
}

TEST_CASE("A rating is that of the hardest step") {
    Puzzle puzzle = solve(hardestPuzzle).first;
    CHECK(rate(puzzle)->rating == 0);
    puzzle[40] = 0;
    CHECK(rate(puzzle)->technique == "Last Digit");

    const Grade hardest = *rate(hardestPuzzle);
    CHECK(hardest.technique == "Nested Forcing Chain");
    CHECK(hardest.rating > 100);
    CHECK(hardest.rating == std::ranges::max(explain(hardestPuzzle), {}, &Step::rating).rating);
    CHECK_FALSE(rate(hardestPuzzle, {}, 90));
}

TEST_CASE("Rating and generating stop when cancelled") {
    const Cancelled cancelled = [] { return true; };
    cellcade::Random random(1);
    CHECK_FALSE(rate(hardestPuzzle, cancelled));
    CHECK_FALSE(generate(Level::Easy, Symmetry::None, random, cancelled));
}

TEST_CASE("Random grids are full, valid and different") {
    cellcade::Random random(1);
    std::set<Puzzle> grids;
    for (int count = 0; count < 200; ++count) {
        const Puzzle grid = randomGrid(random);
        REQUIRE(filledCells(grid) == Cells::all());
        REQUIRE(clashesIn(grid).empty());
        grids.insert(grid);
    }
    CHECK(grids.size() == 200);
}

TEST_CASE("Each symmetry has its orbits") {
    CHECK(orbitOf(1, Symmetry::HalfTurn) == Cells{1, 79});
    CHECK(orbitOf(1, Symmetry::QuarterTurn) == Cells{1, 17, 79, 63});
    CHECK(orbitOf(1, Symmetry::Mirror) == Cells{1, 7});
    CHECK(orbitOf(1, Symmetry::Flip) == Cells{1, 73});
    CHECK(orbitOf(1, Symmetry::Diagonal) == Cells{1, 9});
    CHECK(orbitOf(1, Symmetry::None) == Cells{1});
}

TEST_CASE("A generated puzzle is unique, symmetric, of its level, and minimal unless easy") {
    const Level level = levelNamed(GENERATE(from_range(levelNames)));
    const Symmetry symmetry = symmetryNamed(GENERATE(from_range(symmetryNames)));
    cellcade::Random random(7);
    const auto [puzzle, grade] = *generate(level, symmetry, random);

    CHECK(solve(puzzle).count == 1);
    CHECK(rate(puzzle)->rating == grade.rating);
    CHECK(grade.level() == level);
    const Cells givens = filledCells(puzzle);
    for (const int cell : givens) {
        REQUIRE(orbitOf(cell, symmetry).within(givens));
        Puzzle thinner = puzzle;
        for (const int image : orbitOf(cell, symmetry)) {
            thinner[image] = 0;
        }
        REQUIRE((level == Level::Easy || solve(thinner).count == 2));
    }
    CHECK((level != Level::Easy || givens.size() > 32));
}
