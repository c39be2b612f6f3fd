#include "sudoku/logic/names.hpp"
#include "sudoku/techniques/techniques.hpp"

#include <fmt/core.h>

#include <utility>

namespace sudoku {
namespace {

/// The first digit that has only one place in one of `houses`, and that house.
std::optional<std::pair<Candidate, int>> onlyPlace(const Board& board, Houses houses) {
    for (const int house : houses) {
        Digits once;
        Digits twice;
        for (const int cell : cellsOf[house] & board.emptyCells()) {
            twice |= once & board.candidates(cell);
            once |= board.candidates(cell);
        }
        if (once != twice) {
            const int digit = (once - twice).first();
            return std::pair{Candidate{board.places(digit, house).first(), digit}, house};
        }
    }
    return std::nullopt;
}

/// Enough of the placed `digit`s to show why it cannot go in `cells`.
Cells blockers(const Board& board, int digit, Cells cells) {
    Cells found;
    for (const int holder : cellsHolding(board.digits(), digit)) {
        if ((peersOf[holder] & cells).any()) {
            found.add(holder);
            cells -= peersOf[holder];
        }
    }
    return found;
}

} // namespace

Found findLastDigit(const Board& board) {
    for (const int house : Houses::all()) {
        const Cells empty = cellsOf[house] & board.emptyCells();
        if (empty.single()) {
            const Candidate last{empty.first(), board.candidates(empty.first()).first()};
            return Step{.placement = last,
                        .houses = {house},
                        .sentence = fmt::format("Only {} is empty in {}, so it takes the missing {}.",
                                                cellName(last.cell), houseName(house), last.digit)};
        }
    }
    return std::nullopt;
}

Found findHiddenSingle(const Board& board, Houses houses) {
    const auto found = onlyPlace(board, houses);
    if (!found) {
        return std::nullopt;
    }
    const auto [single, house] = *found;
    return Step{.placement = single,
                .houses = {house},
                .cells = blockers(board, single.digit, (cellsOf[house] & board.emptyCells()).without(single.cell)),
                .sentence = fmt::format("In {}, the only place left for {} is {}.", houseName(house), single.digit,
                                        cellName(single.cell))};
}

Found findNakedSingle(const Board& board) {
    for (const int cell : board.emptyCells()) {
        if (board.candidates(cell).single()) {
            const int digit = board.candidates(cell).first();
            Step step{.placement = Candidate{cell, digit},
                      .houses = {boxOf(cell)},
                      .sentence = fmt::format("Every digit but {} is ruled out of {}.", digit, cellName(cell))};
            for (const int other : Digits::all().without(digit)) {
                step.cells |= blockers(board, other, {cell});
            }
            return step;
        }
    }
    return std::nullopt;
}

Found withEffect(Step step, Effect effect, const Board& board, Houses houses) {
    if (effect == Effect::Indirect) {
        return step;
    }
    Board after = board;
    apply(step, after);
    const auto found = onlyPlace(after, houses);
    if (!found) {
        return std::nullopt;
    }
    const auto [single, house] = *found;
    step.placement = single;
    step.contrast = std::exchange(step.removals, {});
    step.houses.add(house);
    step.sentence.pop_back();
    step.sentence +=
        fmt::format(", which leaves only {} for {} in {}.", cellName(single.cell), single.digit, houseName(house));
    return step;
}

} // namespace sudoku
