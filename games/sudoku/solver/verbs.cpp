#include "sudoku/solver/verbs.hpp"

#include "sudoku/input/batch.hpp"
#include "sudoku/solver/solver.hpp"

#include <atomic>

namespace sudoku {
namespace {

using cellcade::Answers;
using cellcade::Command;
using cellcade::Exit;

/// Counts each puzzle's solutions up to `limit`, and lets `report` word them.
template <class Report>
Exit searchEach(Command& command, std::uint64_t limit, Report report) {
    // Many quick searches fill the lanes best; a long count fills them alone, and should have a thread to itself.
    constexpr std::uint64_t solutionsInPiece = 2048;
    const std::size_t grain = std::max<std::uint64_t>(8, solutionsInPiece / limit);
    return answerPieces(command, grain, [&](const Piece& piece) {
        const std::vector<Solutions> results = solveAll(piece.puzzles, limit, [&] { return command.cancelled(); });
        if (command.cancelled()) {
            return Answers{};
        }
        return piece.answers([&](std::size_t index, Answers& answers) { report(results[index], answers); });
    });
}

void reportSolution(const Solutions& solutions, Answers& answers) {
    if (solutions.count == 1) {
        appendText(answers.text, solutions.first);
        answers.text += '\n';
    } else {
        answers.add(solutions.count == 0 ? "none" : "multiple", Exit::NoAnswer);
    }
}

Exit runCount(Command& command) {
    const std::uint64_t limit = command.number("--limit");
    std::atomic<bool> reached = false;
    const Exit exit = searchEach(command, limit, [&](const Solutions& solutions, Answers& answers) {
        answers.add(std::to_string(solutions.count));
        if (solutions.count == limit) {
            reached = true;
        }
    });
    if (reached && !command.given("--limit")) {
        command.message("a count of " + std::to_string(limit) + " means at least that many; --limit counts further");
    }
    return exit;
}

} // namespace

std::vector<cellcade::Verb> solverVerbs() {
    const cellcade::Parameter file = cellcade::inputFile("Puzzles, one a line or as grids");
    return {
        {.name = "solve",
         .summary = "Print each puzzle's only solution, or else none or multiple",
         .example = "cellcade sudoku solve puzzles.txt",
         .parameters = {file},
         .threaded = true,
         .run = [](Command& command) { return searchEach(command, 2, reportSolution); }},
        {.name = "count",
         .summary = "Print how many solutions each puzzle has, up to a limit",
         .example = "cellcade sudoku count puzzles.txt --limit 1000",
         .parameters = {file,
                        {.name = "--limit",
                         .help = "Stop counting a puzzle's solutions at this many",
                         .kind = cellcade::Parameter::Kind::Number,
                         .initial = "1000000",
                         .lowest = 1}},
         .threaded = true,
         .run = runCount},
    };
}

} // namespace sudoku
