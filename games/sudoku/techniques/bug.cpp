#include "sudoku/logic/names.hpp"
#include "sudoku/techniques/combinations.hpp"

#include <fmt/core.h>

namespace sudoku {
namespace {

/// Whether each digit has two places or none in every house. With two candidates to a cell as well, any solution would
/// have a twin made of all the other candidates.
bool isGrave(const Board& board) {
    for (const int digit : Digits::all()) {
        for (const int house : Houses::all()) {
            const int places = board.places(digit, house).size();
            if (places != 0 && places != 2) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

Found findBugPlusOne(const Board& board) {
    const Cells odd = board.emptyCells() - board.cellsWith(2);
    if (!odd.single() || board.candidates(odd.first()).size() != 3) {
        return std::nullopt;
    }
    const int cell = odd.first();
    return findAmong(board.candidates(cell), [&](int digit) -> Found {
        Board without = board;
        without.remove({cell, digit});
        if (!isGrave(without)) {
            return std::nullopt;
        }
        return Step{.placement = Candidate{cell, digit},
                    .houses = {boxOf(cell)},
                    .cells = odd,
                    .sentence = fmt::format("Unless {} is {}, every candidate appears twice in each row, column and "
                                            "box, and a puzzle with one solution cannot end that way.",
                                            cellName(cell), digit)};
    });
}

} // namespace sudoku
