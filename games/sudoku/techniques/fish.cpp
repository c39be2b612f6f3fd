#include "sudoku/logic/names.hpp"
#include "sudoku/techniques/combinations.hpp"

#include <fmt/core.h>

namespace sudoku {
namespace {

/// If `size` of the `lines` have their digit in only `size` crossing lines, they use it up in those.
Found findFishIn(const Board& board, int size, int digit, Houses lines) {
    std::array<Houses, 18> crossings;
    for (const int line : lines) {
        crossings[line] = housesTouching(board.places(digit, line)) & (allLines - lines);
    }
    const auto crossingsOf = [&](int line) { return crossings[line]; };
    return findCombination(lines, size, size, crossingsOf, [&](Houses base, Houses cover) -> Found {
        const Cells fish = board.places(digit) & cellsIn(base);
        const Cells others = (board.places(digit) & cellsIn(cover)) - fish;
        if (others.empty()) {
            return std::nullopt;
        }
        return Step{.removals = candidatesOf(board, others, {digit}),
                    .houses = base,
                    .cells = fish,
                    .pattern = candidatesOf(board, fish, {digit}),
                    .sentence = fmt::format("The {0}s of {1} must be in {2}, which can then have no other {0}.", digit,
                                            listOf(base), listOf(cover))};
    });
}

} // namespace

Found findFish(const Board& board, int size) {
    return findAmong(Digits::all(), [&](int digit) {
        Found found = findFishIn(board, size, digit, allRows);
        return found ? found : findFishIn(board, size, digit, allColumns);
    });
}

} // namespace sudoku
