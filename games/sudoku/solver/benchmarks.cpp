#include "sudoku/input/reader.hpp"
#include "sudoku/solver/shuffle.hpp"
#include "sudoku/solver/solver.hpp"
#include "sudoku/solver/verbs.hpp"

#include <algorithm>
#include <numeric>

namespace sudoku {
namespace {

using cellcade::Measurement;
using cellcade::Random;
using cellcade::secondsPerCall;

constexpr std::size_t batchSize = 1024;
constexpr double secondsEach = 0.5;

/// Bred from random puzzles by changing a given or two at a time, and keeping those that took the most guesses.
constexpr std::array hardPuzzles = {
    "......4...65.2..3.9..8..2..1...8.......9..3...9.7.....84..3........15.6.........2",
    "........3....86....6...3....89..4........7.68..2....7.....19.5754.6..9...1..75...",
    "37..8....26............5...6.23..97.......5...3..9......4.6.28.........789...4...",
    ".3...1.....14....54..2.53....7.....68..92..1......6..9..5..2..4....7..5.......76.",
    "....4........1....1.85..4...7....1.......257..2...3....3....6....4.5.8.....6...9.",
    ".2.9..4.6.5..7......32........1..........6.4..1.73..8..98..7...5....2.3..7.8.....",
};

/// A random puzzle with one solution, and as few givens as it can have down to `fewestGivens`.
Puzzle randomPuzzle(int fewestGivens, Random& random) {
    Puzzle puzzle = shuffled(solve(shuffled({1, 2, 3, 4, 5, 6, 7, 8, 9}, random), 1).first, random);
    std::array<int, 81> order{};
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    int givens = 81;
    for (const int cell : order) {
        Puzzle fewer = puzzle;
        fewer[cell] = 0;
        if (givens > fewestGivens && solve(fewer).count == 1) {
            puzzle = fewer;
            --givens;
        }
    }
    return puzzle;
}

template <class Make>
std::vector<Puzzle> batchOf(Make make) {
    Random random(1);
    std::vector<Puzzle> puzzles(batchSize);
    std::ranges::generate(puzzles, [&] { return make(random); });
    return puzzles;
}

std::vector<Puzzle> easyBatch() {
    return batchOf([](Random& random) { return randomPuzzle(34, random); });
}

std::vector<Puzzle> minimalBatch() {
    return batchOf([](Random& random) { return randomPuzzle(0, random); });
}

std::vector<Puzzle> hardBatch() {
    return batchOf([](Random& random) { return shuffled(*fromText(random.pick(hardPuzzles)), random); });
}

Measurement measureSolving(const std::vector<Puzzle>& puzzles) {
    const double together = batchSize / secondsPerCall([&] { solveAll(puzzles); }, secondsEach);
    const auto solveEach = [&] { std::ranges::for_each(puzzles, [](const Puzzle& puzzle) { solve(puzzle); }); };
    const double alone = batchSize / secondsPerCall(solveEach, secondsEach);
    return {.value = together,
            .unit = "puzzles/s",
            .baseline = "one at a time",
            .baselineValue = alone,
            .ratio = together / alone};
}

Measurement measureCounting() {
    constexpr std::uint64_t limit = 1'000'000;
    return {.value = limit / secondsPerCall([] { solve({}, limit); }, secondsEach), .unit = "solutions/s"};
}

Measurement measureReading() {
    std::string text;
    for (const Puzzle& puzzle : hardBatch()) {
        text += toText(puzzle) + " 7.2\n";
    }
    std::vector<Entry> entries;
    const auto readAll = [&] {
        entries.clear();
        Reader().read(text, entries);
    };
    return {.value = batchSize / secondsPerCall(readAll, secondsEach), .unit = "puzzles/s"};
}

} // namespace

std::vector<cellcade::Benchmark> solverBenchmarks() {
    return {
        {"sudoku-solve-easy", [](cellcade::Task&) { return measureSolving(easyBatch()); }},
        {"sudoku-solve-minimal", [](cellcade::Task&) { return measureSolving(minimalBatch()); }},
        {"sudoku-solve-hard", [](cellcade::Task&) { return measureSolving(hardBatch()); }},
        {"sudoku-count", [](cellcade::Task&) { return measureCounting(); }},
        {"sudoku-read", [](cellcade::Task&) { return measureReading(); }},
    };
}

} // namespace sudoku
