#include "puzzles.hpp"
#include "sudoku/play/draft.hpp"
#include "sudoku/play/hint.hpp"
#include "support/catch.hpp"

#include <algorithm>

using namespace sudoku;
using Verdict = Diagnosis::Verdict;

namespace {

Hint hintFor(const Attempt& attempt, Marking marking = Marking::ByHand) {
    return *findHint(attempt, marking, Hint::Stage::Step);
}

/// An empty cell's candidate that is not its solution.
Candidate wrongCandidate(const Puzzle& puzzle) {
    const Puzzle solution = solve(puzzle).first;
    CandidateList candidates = candidatesOf(Board(puzzle), Cells::all());
    std::erase_if(candidates, [&](Candidate each) { return solution[each.cell] == each.digit; });
    return candidates.front();
}

} // namespace

TEST_CASE("Hints alone finish a puzzle, whatever marks the player keeps") {
    const Puzzle puzzle = puzzleOf(levelNamed(GENERATE(from_range(levelNames))));
    const Marking marking = GENERATE(Marking::ByHand, Marking::Automatic);
    Attempt attempt(puzzle);
    // A few marks that leave out the true digit must mislead no hint.
    attempt.toggleMark(wrongCandidate(puzzle), Marking::ByHand);

    for (int hints = 0; !attempt.solved(); ++hints) {
        REQUIRE(hints < 300);
        const Hint hint = hintFor(attempt, marking);
        hint.stage == Hint::Stage::Mistake ? attempt.mend(marking) : attempt.take(hint.step);
        REQUIRE(attempt.wrongEntries().empty());
    }
}

TEST_CASE("Without marks, hints reach the same digit and pass over removals that it does not need") {
    int easiestSteps = 0;
    int hints = 0;
    for (int seed = 0; seed < 12; ++seed) {
        const Puzzle puzzle = puzzleOf(seed % 2 == 0 ? Level::Hard : Level::Expert, seed);
        const Puzzle solution = solve(puzzle).first;
        for (Attempt attempt(puzzle); !attempt.solved();) {
            const Puzzle before = attempt.digits();
            Attempt easiest = attempt;
            for (; easiest.digits() == before; ++easiestSteps) {
                easiest.take(hintFor(easiest).step);
            }
            for (; attempt.digits() == before; ++hints) {
                const Step step = findHint(attempt, Marking::ByHand, Hint::Stage::Where)->step;
                REQUIRE(std::ranges::none_of(step.removals,
                                             [&](Candidate gone) { return solution[gone.cell] == gone.digit; }));
                attempt.take(step);
            }
            REQUIRE(attempt.digits() == easiest.digits());
        }
    }
    CHECK(hints < easiestSteps);
}

TEST_CASE("A hint does not repeat a removal that the player's full marks show") {
    Attempt attempt(puzzleOf(Level::Expert));
    while (hintFor(attempt).step.placement) {
        attempt.take(hintFor(attempt).step);
    }
    const Step step = hintFor(attempt).step;
    for (const Candidate mark : candidatesOf(Board(attempt.digits()), Cells::all())) {
        attempt.toggleMark(mark, Marking::ByHand);
    }
    CHECK(conclusion(hintFor(attempt).step) == conclusion(step));
    for (const Candidate removal : step.removals) {
        attempt.toggleMark(removal, Marking::ByHand);
    }
    CHECK(conclusion(hintFor(attempt).step) != conclusion(step));
}

TEST_CASE("Mistakes come before any hint, and can be mended") {
    const Puzzle puzzle = puzzleOf(Level::Medium);
    const Candidate wrong = wrongCandidate(puzzle);
    Attempt attempt(puzzle);
    const Marking marking = Marking::Automatic;

    SECTION("an entry that clashes with nothing") {
        attempt.enter(wrong);
    }
    SECTION("the true candidate struck out") {
        attempt.toggleMark({wrong.cell, solve(puzzle).first[wrong.cell]}, marking);
    }
    CHECK(hintFor(attempt, marking).stage == Hint::Stage::Mistake);
    CHECK(hintFor(attempt, marking).step.cells == Cells{wrong.cell});
    attempt.mend(marking);
    CHECK(attempt == Attempt(puzzle));
}

TEST_CASE("An entry hides the marks that it sees until it is erased, and leaves givens alone") {
    const Puzzle puzzle = hardestPuzzle;
    Attempt attempt(puzzle);
    attempt.toggleMark({1, 2}, Marking::ByHand);
    attempt.toggleMark({1, 4}, Marking::ByHand);
    CHECK_THROWS_WITH(attempt.toggleMark({1, 8}, Marking::ByHand), mentions("already"));
    attempt.enter({2, 4});
    CHECK(attempt.marks(Marking::ByHand)[1] == Digits{2});
    attempt.erase(2, Marking::ByHand);
    CHECK(attempt.marks(Marking::ByHand)[1] == Digits{2, 4});

    const int given = filledCells(puzzle).first();
    attempt.enter({given, puzzle[given] % 9 + 1});
    attempt.erase(given, Marking::ByHand);
    CHECK(attempt.digits()[given] == puzzle[given]);
}

TEST_CASE("A draft has no solution, one or several") {
    CHECK(diagnose({}).verdict == Verdict::SeveralSolutions);
    CHECK(diagnose(hardestPuzzle).verdict == Verdict::OneSolution);

    Puzzle clashing = hardestPuzzle;
    clashing[8] = 8;
    CHECK(diagnose(clashing).verdict == Verdict::NoSolution);
    CHECK(diagnose(clashing).clashes == Cells{0, 8, 62});
}

TEST_CASE("A mistyped given is among a few suspects") {
    int cases = 0;
    int suspects = 0;
    for (int seed = 0; seed < 10; ++seed) {
        const Puzzle puzzle = puzzleOf(Level::Medium, seed);
        for (const int cell : filledCells(puzzle)) {
            Puzzle typed = puzzle;
            typed[cell] = typed[cell] % 9 + 1;
            const Diagnosis diagnosis = diagnose(typed);
            if (diagnosis.verdict == Verdict::NoSolution) {
                REQUIRE((diagnosis.clashes | diagnosis.suspects).has(cell));
                cases += diagnosis.suspects.any() ? 1 : 0;
                suspects += diagnosis.suspects.size();
            }
        }
    }
    REQUIRE(cases > 10);
    CHECK(suspects < 4 * cases);
}

TEST_CASE("A given that was left out shows in the symmetry") {
    const Puzzle puzzle = puzzleOf(Level::Hard);
    int cases = 0;
    for (const int cell : filledCells(puzzle).without(40)) {
        Puzzle typed = puzzle;
        typed[cell] = 0;
        if (const Diagnosis diagnosis = diagnose(typed); diagnosis.verdict == Verdict::SeveralSolutions) {
            ++cases;
            CHECK(diagnosis.suspects == Cells{cell, 80 - cell});
        }
    }
    CHECK(cases > 0);
}
