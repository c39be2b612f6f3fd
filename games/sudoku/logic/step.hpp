#pragma once

#include "sudoku/logic/board.hpp"

#include <optional>
#include <string>
#include <vector>

namespace sudoku {

/// Difficulty on the Sudoku Explainer scale, in tenths: 42 is 4.2.
using Rating = int;

using CandidateList = std::vector<Candidate>;

/// One deduction: what it concludes, and all that is needed to show why.
struct Step {
    std::optional<Candidate> placement;
    CandidateList removals;

    /// Where to look.
    Houses houses;
    /// The cells that make the pattern.
    Cells cells;
    /// The candidates that make the pattern. In a chain, those that are taken as true.
    CandidateList pattern;
    /// Their opposites: the other colour, a wing's pivot, the false links of a chain.
    CandidateList contrast;

    std::string sentence;
    /// For a chain, its links one by one.
    std::string proof;

    /// A technique leaves the name empty, and sets the rating to what this case adds to its own. The ladder, which
    /// knows both, completes them.
    std::string technique;
    Rating rating = 0;
};

/// The candidates that `cells` have among `digits`.
CandidateList candidatesOf(const Board& board, Cells cells, Digits digits = Digits::all());

void apply(const Step& step, Board& board);

/// "r4c5<>2, r4c6<>2, r4c5=7".
std::string conclusion(const Step& step);

/// "4.2".
std::string ratingText(Rating rating);

} // namespace sudoku
