#include "sudoku/logic/step.hpp"

#include "sudoku/logic/names.hpp"

#include <fmt/core.h>

namespace sudoku {

CandidateList candidatesOf(const Board& board, Cells cells, Digits digits) {
    CandidateList found;
    for (const int cell : cells) {
        for (const int digit : board.candidates(cell) & digits) {
            found.push_back({cell, digit});
        }
    }
    return found;
}

void apply(const Step& step, Board& board) {
    for (const Candidate removal : step.removals) {
        board.remove(removal);
    }
    if (step.placement) {
        board.place(*step.placement);
    }
}

std::string conclusion(const Step& step) {
    std::string text;
    const auto add = [&](Candidate candidate, bool holds) {
        text += (text.empty() ? "" : ", ") + notation(candidate, holds);
    };
    for (const Candidate removal : step.removals) {
        add(removal, false);
    }
    if (step.placement) {
        add(*step.placement, true);
    }
    return text;
}

std::string ratingText(Rating rating) {
    return fmt::format("{}.{}", rating / 10, rating % 10);
}

} // namespace sudoku
