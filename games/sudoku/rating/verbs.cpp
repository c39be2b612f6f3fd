#include "sudoku/rating/verbs.hpp"

#include "sudoku/input/batch.hpp"
#include "sudoku/rating/generator.hpp"

#include <cellcade/batch.hpp>
#include <cellcade/text.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace sudoku {
namespace {

using cellcade::Answers;
using cellcade::Command;
using cellcade::Exit;

/// Some techniques count on there being one solution, so `answer` sees only such puzzles.
Exit answerProper(Command& command, void (*answer)(const Puzzle&, const Cancelled&, Answers&)) {
    constexpr std::size_t grain = 8;
    const Cancelled cancelled = [&] { return command.cancelled(); };
    return answerEach(command, grain, [&](const Puzzle& puzzle, Answers& answers) {
        const std::uint64_t count = solve(puzzle, 2, cancelled).count;
        if (count == 1) {
            answer(puzzle, cancelled, answers);
        } else {
            answers.add(count == 0 ? "none" : "multiple", Exit::NoAnswer);
        }
    });
}

void addRating(const Puzzle& puzzle, const Cancelled& cancelled, Answers& answers) {
    if (const std::optional<Grade> grade = rate(puzzle, cancelled)) {
        // With dashes for spaces, the line always has three fields.
        std::string technique = grade->technique.empty() ? "solved" : cellcade::lowerCase(grade->technique);
        std::ranges::replace(technique, ' ', '-');
        answers.add(fmt::format("{} {} {}", ratingText(grade->rating), nameOf(grade->level()), technique));
    }
}

void addSteps(const Puzzle& puzzle, const Cancelled& cancelled, Answers& answers) {
    if (filledCells(puzzle) == Cells::all()) {
        answers.add("solved");
    }
    int number = 0;
    for (const Step& step : explain(puzzle, cancelled)) {
        answers.add(fmt::format("{}. {} ({}): {}. {}{}", ++number, step.technique, ratingText(step.rating),
                                conclusion(step), step.sentence, step.proof.empty() ? "" : " [" + step.proof + "]"));
    }
}

Exit runGenerate(Command& command) {
    const std::optional<Level> level =
        command.given("--difficulty") ? std::optional(levelNamed(command.text("--difficulty"))) : std::nullopt;
    const Symmetry symmetry = symmetryNamed(command.text("--symmetry"));
    const bool rated = command.given("--rated");
    const std::uint64_t seed = command.seed();
    const Cancelled cancelled = [&] { return command.cancelled(); };

    const auto make = [&](std::int64_t first, std::int64_t end) {
        std::string lines;
        for (std::int64_t index = first; index < end; ++index) {
            cellcade::Random random(seed, index);
            if (const auto made = generate(level, symmetry, random, cancelled)) {
                lines += toText(made->puzzle);
                lines += rated ? fmt::format(" # {} {}\n", ratingText(made->grade.rating), nameOf(made->grade.level()))
                               : "\n";
            }
        }
        return lines;
    };
    constexpr int grain = 4;
    forEachPiece(command, command.number("--count"), grain, "Generating", make,
                 [&](std::string&& lines) { command.print(lines); });
    return Exit::Done;
}

cellcade::Benchmark generationBenchmark(Level level) {
    return {fmt::format("sudoku-generate-{}", nameOf(level)), [level](cellcade::Task& /*task*/) {
                cellcade::Random random(1);
                const double seconds = cellcade::secondsPerCall([&] { generate(level, Symmetry::HalfTurn, random); });
                return cellcade::Measurement{.value = 1 / seconds, .unit = "puzzles/s"};
            }};
}

/// Rates equal numbers of puzzles of each level.
cellcade::Measurement measureRating(cellcade::Task& /*task*/) {
    cellcade::Random random(1);
    std::array<Puzzle, 100> puzzles{};
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        puzzles[index] = generate(static_cast<Level>(index % levelNames.size()), Symmetry::HalfTurn, random)->puzzle;
    }
    const double seconds = cellcade::secondsPerCall([&] {
        for (const Puzzle& puzzle : puzzles) {
            rate(puzzle);
        }
    });
    return {.value = static_cast<double>(puzzles.size()) / seconds, .unit = "puzzles/s"};
}

} // namespace

std::vector<cellcade::Verb> ratingVerbs() {
    using Kind = cellcade::Parameter::Kind;
    const cellcade::Parameter file = cellcade::inputFile("The puzzles");
    return {
        {.name = "generate",
         .summary = "Make puzzles that have one solution",
         .example = "cellcade sudoku generate --count 10 --difficulty hard",
         .parameters = {{.name = "--count",
                         .help = "How many to make",
                         .kind = Kind::Number,
                         .initial = "1",
                         .highest = 1'000'000'000'000},
                        {.name = "--difficulty",
                         .help = "Their level; any if left out",
                         .choices = {levelNames.begin(), levelNames.end()}},
                        {.name = "--symmetry",
                         .help = "The pattern of the givens",
                         .initial = std::string(symmetryNames.front()),
                         .choices = {symmetryNames.begin(), symmetryNames.end()}},
                        {.name = "--rated", .help = "Put the rating and level after each puzzle", .kind = Kind::Flag}},
         .seeded = true,
         .threaded = true,
         .run = runGenerate},
        {.name = "rate",
         .summary = "Print each puzzle's rating, level and hardest technique",
         .example = "cellcade sudoku rate puzzles.txt",
         .parameters = {file},
         .threaded = true,
         .run = [](Command& command) { return answerProper(command, addRating); }},
        {.name = "explain",
         .summary = "Print the deductions that solve each puzzle, one a line",
         .example = "cellcade sudoku explain today.txt",
         .parameters = {file},
         .threaded = true,
         .run = [](Command& command) { return answerProper(command, addSteps); }},
    };
}

std::vector<cellcade::Benchmark> ratingBenchmarks() {
    return {{"sudoku-rate", measureRating},
            generationBenchmark(Level::Easy),
            generationBenchmark(Level::Medium),
            generationBenchmark(Level::Extreme)};
}

} // namespace sudoku
