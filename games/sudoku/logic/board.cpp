#include "sudoku/logic/board.hpp"

namespace sudoku {

Board::Board(const Puzzle& digits) {
    places_.fill(Cells::all());
    candidates_.fill(Digits::all());
    for (const int cell : filledCells(digits)) {
        place({cell, digits[cell]});
    }
}

Digits Board::candidatesIn(Cells cells) const {
    Digits digits;
    for (const int cell : cells) {
        digits |= candidates_[cell];
    }
    return digits;
}

Cells Board::cellsWith(int count) const {
    Cells cells;
    for (const int cell : empty_) {
        if (candidates_[cell].size() == count) {
            cells.add(cell);
        }
    }
    return cells;
}

void Board::place(Candidate candidate) {
    const auto [cell, digit] = candidate;
    digits_[cell] = digit;
    empty_.remove(cell);
    for (const int other : candidates(cell)) {
        remove({cell, other});
    }
    for (const int peer : peersOf[cell] & places(digit)) {
        remove({peer, digit});
    }
}

Cells cellsHolding(const Puzzle& digits, int digit) {
    Cells cells;
    for (int cell = 0; cell < 81; ++cell) {
        if (digits[cell] == digit) {
            cells.add(cell);
        }
    }
    return cells;
}

Cells filledCells(const Puzzle& digits) {
    return Cells::all() - cellsHolding(digits, 0);
}

Cells clashesIn(const Puzzle& digits) {
    Cells clashes;
    for (const int digit : Digits::all()) {
        const Cells holders = cellsHolding(digits, digit);
        for (const int cell : holders) {
            clashes |= peersOf[cell] & holders;
        }
    }
    return clashes;
}

} // namespace sudoku
