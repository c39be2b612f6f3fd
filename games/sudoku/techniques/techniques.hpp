#pragma once

#include "sudoku/logic/step.hpp"
#include "sudoku/solver/solver.hpp"

// Each function looks for one kind of deduction, and gives the first or shortest that changes the board. The board must
// have exactly one solution, and still hold it among its candidates. rating/ladder.cpp puts them in order.

namespace sudoku {

using Found = std::optional<Step>;

/// A direct step counts only if it leaves a hidden single, and places that but removes nothing: it needs no marks.
enum class Effect : std::uint8_t { Direct, Indirect };

// singles.cpp
Found findLastDigit(const Board& board);
Found findHiddenSingle(const Board& board, Houses houses);
Found findNakedSingle(const Board& board);
/// `step` as it is if the effect is indirect; otherwise with the hidden single that it leaves in `houses`, if any.
Found withEffect(Step step, Effect effect, const Board& board, Houses houses);

// locked_candidates.cpp
Found findPointing(const Board& board, Effect effect);
Found findClaiming(const Board& board, Effect effect);

// subsets.cpp
Found findNakedSubset(const Board& board, int size);
Found findHiddenSubset(const Board& board, int size, Effect effect);

// fish.cpp
Found findFish(const Board& board, int size);

// x_chains.cpp. In a grouped chain, an end of a link may be two or three cells in one box and line.
enum class Ends : std::uint8_t { Single, Grouped };
Found findSkyscraper(const Board& board);
Found findTwoStringKite(const Board& board);
Found findXChain(const Board& board, int links, Ends ends);

// wings.cpp
Found findXyWing(const Board& board);
Found findXyzWing(const Board& board);
Found findWWing(const Board& board);

// large_wings.cpp. A WXYZ-Wing has four cells.
Found findLargeWing(const Board& board, int size);

// unique_loops.cpp. A rectangle is a loop of four cells.
Found findUniqueLoop(const Board& board, int longest);

// bug.cpp
Found findBugPlusOne(const Board& board);

// colouring.cpp
Found findColouring(const Board& board);

// chains.cpp
Found findAlternatingChain(const Board& board);
Found findNishio(const Board& board);
Found findForcingChains(const Board& board);
Found findDynamicChain(const Board& board);
/// Nests as deeply as it must, so it finds nothing only if the board is full or it is cancelled.
Found findNestedChain(const Board& board, const Cancelled& cancelled);

} // namespace sudoku
