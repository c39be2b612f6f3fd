#include "sudoku/logic/names.hpp"
#include "sudoku/techniques/combinations.hpp"

#include <fmt/core.h>

namespace sudoku {
namespace {

/// `body` is n cells of one house with n + 1 digits, and `tip` is xz. If the tip is x and takes every x from the body,
/// the body needs all its other digits, z among them.
Found findTip(const Board& board, int house, Cells body, int tip) {
    const Cells wing = body | Cells{tip};
    return findAmong(board.candidates(tip), [&](int x) -> Found {
        if (!(board.places(x) & body).within(peersOf[tip])) {
            return std::nullopt;
        }
        const int z = board.candidates(tip).without(x).first();
        // If the tip sees every z as well, the n + 1 cells hold each of the n + 1 digits once.
        const bool closed = (board.places(z) & body).within(peersOf[tip]);
        const Digits digits = board.candidatesIn(body);
        const Digits certain = closed ? digits : Digits{z};
        Step step{.houses = {house}, .cells = wing};
        Cells targets;
        for (const int digit : certain) {
            for (const int cell : seenByAll(board.places(digit) & wing) & board.places(digit)) {
                step.removals.push_back({cell, digit});
                targets.add(cell);
            }
        }
        if (targets.empty()) {
            return std::nullopt;
        }
        step.pattern = candidatesOf(board, wing, certain);
        step.contrast = candidatesOf(board, wing, digits - certain);
        step.sentence =
            closed ? fmt::format("No digit fits twice in {}, so they hold all of {}, and a cell that sees all their "
                                 "places for one of those cannot have it.",
                                 listOf(wing), listOf(digits))
                   : fmt::format("Either {0} is {1}, or it is {2} and {3} must hold {4}, so there is no {1} in {5}.",
                                 cellName(tip), z, x, listOf(body), listOf(digits.without(x)), listOf(targets, "or"));
        return step;
    });
}

} // namespace

Found findLargeWing(const Board& board, int size) {
    const Cells pairs = board.cellsWith(2);
    const auto candidates = [&](int cell) { return board.candidates(cell); };
    return findAmong(Houses::all(), [&](int house) {
        const Cells empty = cellsOf[house] & board.emptyCells();
        return findCombination(empty, size - 1, size, candidates, [&](Cells body, Digits digits) {
            return findAmong(pairs - empty, [&](int tip) {
                return candidates(tip).within(digits) ? findTip(board, house, body, tip) : std::nullopt;
            });
        });
    });
}

} // namespace sudoku
