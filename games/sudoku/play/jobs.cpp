#include "sudoku/play/jobs.hpp"

#include "sudoku/input/reader.hpp"

namespace sudoku {
namespace {

using cellcade::Archive;
using cellcade::Task;

Cancelled cancellationOf(Task& task) {
    return [&task] { return task.cancelled(); };
}

} // namespace

void Order::persist(Archive& archive) {
    archive.field("level", level, Level::Easy, Level::Extreme);
    archive.field("symmetry", symmetry, Symmetry::HalfTurn, Symmetry::None);
    archive.field("seed", seed);
    archive.field("count", count, 1, largest);
}

std::vector<GradedPuzzle> Order::run(Task& task) const {
    std::vector<GradedPuzzle> puzzles;
    for (int index = 0; index < count; ++index) {
        task.progress(static_cast<double>(index) / count, count == 1 ? "Making a puzzle" : "Making puzzles");
        cellcade::Random random(seed, index);
        if (const auto made = generate(level, symmetry, random, cancellationOf(task))) {
            puzzles.push_back(*made);
        }
    }
    return puzzles;
}

void HintJob::persist(Archive& archive) {
    archive.field("attempt", attempt);
    archive.field("marking", marking, Marking::ByHand, Marking::Automatic);
    archive.field("stage", stage, Hint::Stage::Where, Hint::Stage::Step);
    archive.require(attempt.givens() != Puzzle{}, "a hint needs a puzzle");
}

std::optional<Hint> HintJob::run(Task& task) const {
    task.progress(-1, "Looking for a step");
    return findHint(attempt, marking, stage, cancellationOf(task));
}

void PuzzleJob::persist(Archive& archive) {
    persistField(archive, "puzzle", puzzle);
    archive.require(solve(puzzle).count == 1, "a puzzle has one solution");
}

std::optional<Grade> RateJob::run(Task& task) const {
    task.progress(-1, "Rating the puzzle");
    return rate(puzzle, cancellationOf(task));
}

void ExplainJob::persist(Archive& archive) {
    PuzzleJob::persist(archive);
    archive.field("thenReview", thenReview);
}

ExplainJob::Result ExplainJob::run(Task& task) const {
    task.progress(-1, "Working out the steps");
    std::vector<SavedStep> steps;
    for (Step& step : explain(puzzle, cancellationOf(task))) {
        steps.push_back({std::move(step)});
    }
    return {Shared(std::move(steps)), thenReview};
}

void Collection::persist(Archive& archive) {
    archive.field("name", name);
    archive.field("entries", entries);
    archive.field("cutShort", cutShort);
}

ReadJob ReadJob::of(std::string source, std::string_view text) {
    constexpr std::size_t longest = 16 << 20;
    const std::size_t end = text.find('\n', longest);
    return {std::move(source), std::string(text.substr(0, end)), end < text.size()};
}

void ReadJob::persist(Archive& archive) {
    archive.field("source", source);
    archive.field("text", text);
    archive.field("cutShort", cutShort);
}

Shared<Collection> ReadJob::run(Task& task) const {
    std::vector<Entry> entries =
        readPuzzles(text, [&](std::size_t count) { return count > Collection::largest || task.cancelled(); });

    if (cutShort && entries.size() > 1) {
        entries.pop_back(); // It may be part of a grid.
    }

    Collection collection{.name = source, .cutShort = cutShort || entries.size() > Collection::largest};
    entries.resize(std::min(entries.size(), Collection::largest));
    for (const Entry& entry : entries) {
        collection.entries.push_back(entry.error.empty() ? toText(entry.puzzle) : entry.error);
    }
    return Shared(std::move(collection));
}

} // namespace sudoku
