#pragma once

#include "sudoku/logic/houses.hpp"
#include "sudoku/puzzle.hpp"

namespace sudoku {

/// A position as a person reasons about it: the digits placed so far, and the candidates of the empty cells.
class Board {
public:
    /// Each empty cell gets the digits that it does not see.
    explicit Board(const Puzzle& digits = {});

    const Puzzle& digits() const { return digits_; }
    Cells emptyCells() const { return empty_; }
    Digits candidates(int cell) const { return candidates_[cell]; }
    /// The digits that any of `cells` may hold.
    Digits candidatesIn(Cells cells) const;
    Cells places(int digit) const { return places_[digit - 1]; }
    Cells places(int digit, int house) const { return places(digit) & cellsOf[house]; }
    /// The cells that have exactly `count` candidates.
    Cells cellsWith(int count) const;

    /// Fills the cell, and removes the digit from its peers.
    void place(Candidate candidate);

    void remove(Candidate candidate) {
        candidates_[candidate.cell].remove(candidate.digit);
        places_[candidate.digit - 1].remove(candidate.cell);
    }

    bool operator==(const Board&) const = default;

private:
    // Candidates are indexed both ways, because half of the techniques look at cells and half at digits.
    std::array<Cells, 9> places_;
    std::array<Digits, 81> candidates_;
    Cells empty_ = Cells::all();
    Puzzle digits_{};
};

Cells cellsHolding(const Puzzle& digits, int digit);
Cells filledCells(const Puzzle& digits);
/// The cells whose digit is repeated in one of their houses.
Cells clashesIn(const Puzzle& digits);

} // namespace sudoku
