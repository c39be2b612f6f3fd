#include "sudoku/logic/names.hpp"
#include "sudoku/techniques/combinations.hpp"

#include <fmt/core.h>

namespace sudoku {
namespace {

/// Cells that may all hold `pair`, two in each house that they touch. If they held nothing else the two digits could be
/// swapped all round, so a puzzle with one solution has another digit in one of the cells of the `roof`.
struct Loop {
    Cells cells;
    Cells roof;
    Digits pair;
};

Found stepFor(const Board& board, const Loop& loop, CandidateList removals, std::string_view consequence) {
    if (removals.empty()) {
        return std::nullopt;
    }
    const Digits extras = Digits::all() - loop.pair;
    return Step{.removals = std::move(removals),
                .houses = housesTouching(loop.cells) & allBoxes,
                .cells = loop.cells,
                .pattern = candidatesOf(board, loop.cells, loop.pair),
                .contrast = candidatesOf(board, loop.roof, extras),
                .sentence = fmt::format("If {} held only {} there would be two solutions, so {}.", listOf(loop.cells),
                                        listOf(loop.pair), consequence),
                .rating = loop.cells.size() >= 10 ? 4 : std::max(0, loop.cells.size() / 2 - 3)};
}

/// Type 4: one digit of the pair must be in the roof, so the other cannot be.
Found useLockedDigit(const Board& board, const Loop& loop, int house) {
    return findAmong(loop.pair, [&](int digit) -> Found {
        if (board.places(digit, house) != loop.roof) {
            return std::nullopt;
        }
        const Digits other = loop.pair.without(digit);
        return stepFor(board, loop, candidatesOf(board, loop.roof, other),
                       fmt::format("{}, which must hold the {} of {}, cannot hold {}", listOf(loop.roof), digit,
                                   houseName(house), other.first()));
    });
}

/// Type 3: the roof acts as one cell with its extra digits, in a naked subset of `size`.
Found useSubset(const Board& board, const Loop& loop, int house, int size) {
    const Cells others = (cellsOf[house] & board.emptyCells()) - loop.roof;
    const Digits extras = board.candidatesIn(loop.roof) - loop.pair;
    const auto withExtras = [&](int cell) { return board.candidates(cell) | extras; };
    return findCombination(others, size - 1, size, withExtras, [&](Cells partners, Digits digits) {
        Found found = stepFor(board, loop, candidatesOf(board, others - partners, digits),
                              fmt::format("one of {} joins {} to use up {} in {}", listOf(loop.roof), listOf(partners),
                                          listOf(digits), houseName(house)));
        if (found) {
            found->cells |= partners;
            found->rating += size - 2;
        }
        return found;
    });
}

Found useLoop(const Board& board, const Loop& loop) {
    if (loop.roof.single()) { // Type 1
        return stepFor(board, loop, candidatesOf(board, loop.roof, loop.pair), listOf(loop.roof) + " holds neither");
    }
    const Digits extras = board.candidatesIn(loop.roof) - loop.pair;
    if (extras.single()) { // Types 2 and 5
        const Cells targets = seenByAll(loop.roof) & board.places(extras.first());
        if (Found found = stepFor(board, loop, candidatesOf(board, targets, extras),
                                  fmt::format("one of {0} is {1} and there is no {1} in {2}", listOf(loop.roof),
                                              extras.first(), listOf(targets, "or")))) {
            return found;
        }
    }
    return findAmong(loop.roof.size() == 2 ? housesHolding(loop.roof) : Houses{}, [&](int house) {
        Found found = useLockedDigit(board, loop, house);
        for (int size = 2; !found && size <= 4; ++size) {
            found = useSubset(board, loop, house, size);
        }
        return found;
    });
}

/// Grows loops from a cell with two candidates, giving their cells two colours in turn, and keeps the easiest step.
class LoopSearch {
public:
    LoopSearch(const Board& board, int longest) : board_(board), longest_(longest) {}

    Found run() {
        for (const int start : board_.cellsWith(2)) {
            const Digits pair = board_.candidates(start);
            eligible_ = board_.places(pair.first()) & board_.places(pair.rest().first());
            extend({.cells = {start}, .pair = pair}, start, housesOf[start], {});
        }
        return best_;
    }

private:
    /// `own` are the houses that have a cell of the colour of `last`, and `other` those that have one of the other.
    void extend(const Loop& loop, int last, Houses own, Houses other) {
        if (own == other) {
            Found found = useLoop(board_, loop);
            if (found && (!best_ || found->rating < best_->rating)) {
                best_ = std::move(found);
            }
            return;
        }
        if (loop.cells.size() == longest_) {
            return;
        }
        for (const int next : (peersOf[last] & eligible_) - loop.cells - cellsIn(other)) {
            Loop longer = loop;
            longer.cells.add(next);
            if (board_.candidates(next) != loop.pair) {
                longer.roof.add(next);
            }
            if (longer.roof.size() <= 2 || (board_.candidatesIn(longer.roof) - loop.pair).single()) {
                extend(longer, next, other | housesOf[next], own);
            }
        }
    }

    const Board& board_;
    int longest_;
    Cells eligible_;
    Found best_;
};

} // namespace

Found findUniqueLoop(const Board& board, int longest) {
    return LoopSearch(board, longest).run();
}

} // namespace sudoku
