#include "sudoku/logic/names.hpp"
#include "sudoku/techniques/techniques.hpp"

#include <fmt/core.h>

namespace sudoku {
namespace {

/// A digit whose places in one of `houses` all lie in a second house is not elsewhere in the second.
Found findLocked(const Board& board, Houses houses, Effect effect) {
    for (const int house : houses) {
        for (const int digit : board.candidatesIn(cellsOf[house] & board.emptyCells())) {
            const Cells places = board.places(digit, house);
            for (const int crossing : housesOf[places.first()].without(house)) {
                const Cells others = board.places(digit, crossing) - places;
                if (!places.within(cellsOf[crossing]) || others.empty()) {
                    continue;
                }
                Step step{.removals = candidatesOf(board, others, {digit}),
                          .houses = {house},
                          .cells = places,
                          .pattern = candidatesOf(board, places, {digit}),
                          .sentence = fmt::format("The {} of {} must be in {}, so there is none in {}.", digit,
                                                  houseName(house), houseName(crossing), listOf(others, "or"))};
                if (Found found = withEffect(std::move(step), effect, board, houses)) {
                    return found;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace

Found findPointing(const Board& board, Effect effect) {
    return findLocked(board, allBoxes, effect);
}

Found findClaiming(const Board& board, Effect effect) {
    Found found = findLocked(board, allRows, effect);
    return found ? found : findLocked(board, allColumns, effect);
}

} // namespace sudoku
