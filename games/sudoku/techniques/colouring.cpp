#include "sudoku/logic/names.hpp"
#include "sudoku/techniques/combinations.hpp"

#include <fmt/core.h>

namespace sudoku {
namespace {

/// Places of one digit, joined by houses that have only two. All of one colour hold the digit, and none of the other.
using Colours = std::array<Cells, 2>;

void colourFrom(const Board& board, int digit, int cell, int colour, Colours& colours) {
    colours[colour].add(cell);
    for (const int house : housesOf[cell]) {
        const Cells partner = board.places(digit, house).without(cell);
        if (partner.single() && !partner.within(colours[0] | colours[1])) {
            colourFrom(board, digit, partner.first(), 1 - colour, colours);
        }
    }
}

Cells seenByAny(Cells cells) {
    Cells seen;
    for (const int cell : cells) {
        seen |= peersOf[cell];
    }
    return seen;
}

Found useColours(const Board& board, int digit, const Colours& colours) {
    const Cells coloured = colours[0] | colours[1];
    const auto stepFor = [&](Cells targets, std::string_view reason) {
        return Step{.removals = candidatesOf(board, targets, {digit}),
                    .houses = housesTouching(coloured) & allBoxes,
                    .cells = coloured,
                    .pattern = candidatesOf(board, colours[0], {digit}),
                    .contrast = candidatesOf(board, colours[1], {digit}),
                    .sentence =
                        fmt::format("Either {1} are all {0} or {2} are, and {3}, so there is no {0} in {4}.", digit,
                                    listOf(colours[0]), listOf(colours[1]), reason, listOf(targets, "or"))};
    };
    for (const Cells colour : colours) {
        if (const Cells clash = seenByAny(colour) & colour; clash.any()) {
            return stepFor(colour, listOf(clash) + " would clash");
        }
    }
    const Cells trapped = seenByAny(colours[0]) & seenByAny(colours[1]) & board.places(digit);
    return trapped.any() ? Found(stepFor(trapped, "both sets see the same cell")) : std::nullopt;
}

} // namespace

Found findColouring(const Board& board) {
    return findAmong(Digits::all(), [&](int digit) -> Found {
        for (Cells left = board.places(digit); left.any();) {
            Colours colours;
            colourFrom(board, digit, left.first(), 0, colours);
            if (Found found = useColours(board, digit, colours)) {
                return found;
            }
            left -= colours[0] | colours[1];
        }
        return std::nullopt;
    });
}

} // namespace sudoku
