#include "sudoku/rating/rater.hpp"

#include <algorithm>

namespace sudoku {
namespace {

/// Takes the easiest step again and again, and tells whether that filled the grid.
template <class Visit>
bool walk(const Puzzle& puzzle, const Cancelled& cancelled, Rating ceiling, Visit visit) {
    Board board(puzzle);
    while (board.emptyCells().any()) {
        Found step = findStep(board, cancelled, ceiling);
        if (!step) {
            return false;
        }
        apply(*step, board);
        visit(std::move(*step));
    }
    return true;
}

} // namespace

std::string_view nameOf(Level level) {
    return levelNames[static_cast<int>(level)];
}

Level levelNamed(std::string_view name) {
    return static_cast<Level>(std::ranges::find(levelNames, name) - levelNames.begin());
}

Level Grade::level() const {
    return static_cast<Level>(std::ranges::lower_bound(levelCeilings, rating) - levelCeilings.begin());
}

std::optional<Grade> rate(const Puzzle& puzzle, const Cancelled& cancelled, Rating ceiling) {
    Grade grade;
    const bool filled = walk(puzzle, cancelled, ceiling, [&](Step&& step) {
        if (step.rating > grade.rating) {
            grade = {step.rating, std::move(step.technique)};
        }
    });
    return filled ? std::optional(grade) : std::nullopt;
}

std::vector<Step> explain(const Puzzle& puzzle, const Cancelled& cancelled) {
    std::vector<Step> steps;
    walk(puzzle, cancelled, noCeiling, [&](Step&& step) { steps.push_back(std::move(step)); });
    return steps;
}

} // namespace sudoku
