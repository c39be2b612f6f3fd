#include "sudoku/logic/names.hpp"
#include "sudoku/techniques/combinations.hpp"

#include <fmt/core.h>

namespace sudoku {
namespace {

/// A pivot sees two pincers, xz and yz. Whether it is x, y or (with three candidates) z, one of the cells holds z.
Found findPivotWing(const Board& board, int pivotSize) {
    const Cells pairs = board.cellsWith(2);
    return findAmong(board.cellsWith(pivotSize), [&](int pivot) {
        const auto candidates = [&](int cell) { return board.candidates(cell); };
        return findCombination(pairs & peersOf[pivot], 2, 3, candidates, [&](Cells pincers, Digits digits) -> Found {
            const Digits common = candidates(pincers.first()) & candidates(pincers.rest().first());
            if ((candidates(pivot) | common) != digits) {
                return std::nullopt;
            }
            const int z = common.first();
            const Cells wing = pincers | Cells{pivot};
            const Cells holders = wing & board.places(z);
            const Cells targets = seenByAll(holders) & board.places(z);
            if (targets.empty()) {
                return std::nullopt;
            }
            return Step{.removals = candidatesOf(board, targets, common),
                        .houses = {boxOf(pivot)},
                        .cells = wing,
                        .pattern = candidatesOf(board, wing, common),
                        .contrast = candidatesOf(board, wing, digits - common),
                        .sentence = fmt::format(
                            "Whether {0} is {1}, one of {2} must be {3}, so there is no {3} in {4}.", cellName(pivot),
                            listOf(candidates(pivot), "or"), listOf(holders), z, listOf(targets, "or"))};
        });
    });
}

/// Two cells that are both xz cannot both be x if that would leave a house with no place for x.
Found findBridge(const Board& board, Cells twins, int x, int z) {
    const Cells targets = seenByAll(twins) & board.places(z);
    if (targets.empty()) {
        return std::nullopt;
    }
    const Cells seen = (peersOf[twins.first()] | peersOf[twins.rest().first()]) - twins;
    return findAmong(Houses::all(), [&](int house) -> Found {
        const Cells bridge = board.places(x, house);
        if (bridge.empty() || !bridge.within(seen)) {
            return std::nullopt;
        }
        return Step{.removals = candidatesOf(board, targets, {z}),
                    .houses = housesTouching(twins) & allBoxes,
                    .cells = twins | bridge,
                    .pattern = candidatesOf(board, twins, {z}),
                    .contrast = candidatesOf(board, twins | bridge, {x}),
                    .sentence = fmt::format("If {0} were both {1}, {2} would have no place for {1}, so one of them is "
                                            "{3} and there is no {3} in {4}.",
                                            listOf(twins), x, houseName(house), z, listOf(targets, "or"))};
    });
}

} // namespace

Found findXyWing(const Board& board) {
    return findPivotWing(board, 2);
}

Found findXyzWing(const Board& board) {
    return findPivotWing(board, 3);
}

Found findWWing(const Board& board) {
    const auto candidates = [&](int cell) { return board.candidates(cell); };
    return findCombination(board.cellsWith(2), 2, 2, candidates, [&](Cells twins, Digits digits) {
        return findAmong(digits, [&](int x) { return findBridge(board, twins, x, digits.without(x).first()); });
    });
}

} // namespace sudoku
