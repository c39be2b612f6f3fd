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
        const Digits certain = closed ? board.candidatesIn(body) : Digits{z};
        CandidateList removals;
        for (const int digit : certain) {
            for (const int cell : seenByAll(board.places(digit) & wing) & board.places(digit)) {
                removals.push_back({cell, digit});
            }
        }
        if (removals.empty()) {
            return std::nullopt;
        }
        return Step{.removals = std::move(removals),
                    .houses = {house},
                    .cells = wing,
                    .pattern = candidatesOf(board, wing, certain),
                    .contrast = candidatesOf(board, wing, Digits::all() - certain),
                    .sentence =
                        fmt::format("Whether {0} is {1}, it and {2} must hold {3} between them, so a cell that "
                                    "sees all of {4} cannot have it.",
                                    cellName(tip), listOf(board.candidates(tip), "or"), listOf(body), listOf(certain),
                                    closed ? "one digit's places there" : fmt::format("their {}s", z))};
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
