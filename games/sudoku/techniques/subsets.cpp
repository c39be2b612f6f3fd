#include "sudoku/logic/names.hpp"
#include "sudoku/techniques/combinations.hpp"

#include <fmt/core.h>

namespace sudoku {

Found findNakedSubset(const Board& board, int size) {
    return findAmong(Houses::all(), [&](int house) {
        const auto candidates = [&](int cell) { return board.candidates(cell); };
        const Cells empty = cellsOf[house] & board.emptyCells();
        return findCombination(empty, size, size, candidates, [&](Cells cells, Digits digits) -> Found {
            if ((board.candidatesIn(empty - cells) & digits).empty()) {
                return std::nullopt;
            }
            const Houses houses = housesHolding(cells);
            return Step{.removals = candidatesOf(board, cellsIn(houses) - cells, digits),
                        .houses = {house},
                        .cells = cells,
                        .pattern = candidatesOf(board, cells),
                        .sentence = fmt::format("Between them, {} use up {}, so the rest of {} cannot have those.",
                                                listOf(cells), listOf(digits), listOf(houses))};
        });
    });
}

Found findHiddenSubset(const Board& board, int size, Effect effect) {
    return findAmong(Houses::all(), [&](int house) {
        const auto places = [&](int digit) { return board.places(digit, house); };
        const Digits missing = board.candidatesIn(cellsOf[house] & board.emptyCells());
        if (missing.size() <= size) {
            return Found();
        }
        return findCombination(missing, size, size, places, [&](Digits digits, Cells cells) -> Found {
            if (board.candidatesIn(cells) == digits) {
                return std::nullopt;
            }
            Step step{.removals = candidatesOf(board, cells, Digits::all() - digits),
                      .houses = {house},
                      .cells = cells,
                      .pattern = candidatesOf(board, cells, digits),
                      .sentence = fmt::format("The {} of {} fit only in {}, so nothing else can go there.",
                                              listOf(digits), houseName(house), listOf(cells))};
            return withEffect(std::move(step), effect, board, {house});
        });
    });
}

} // namespace sudoku
