#include "sudoku/play/attempt.hpp"

#include "sudoku/logic/names.hpp"

namespace sudoku {

Attempt::Attempt(const Puzzle& givens) : givens_(givens), solution_(solve(givens).first), digits_(givens) {}

Marks Attempt::marks(Marking marking) const {
    const Board board(digits_);
    Marks marks{};
    for (const int cell : board.emptyCells()) {
        marks[cell] =
            board.candidates(cell) & (marking == Marking::Automatic ? Digits::all() - ruledOut_[cell] : pencil_[cell]);
    }
    return marks;
}

void Attempt::enter(Candidate entry) {
    if (givens_[entry.cell] == 0) {
        digits_[entry.cell] = entry.digit;
    }
}

void Attempt::erase(int cell, Marking marking) {
    if (digits_[cell] != 0) {
        digits_[cell] = givens_[cell];
    } else {
        (marking == Marking::Automatic ? ruledOut_ : pencil_)[cell] = {};
    }
}

void Attempt::toggleMark(Candidate mark, Marking marking) {
    if (digits_[mark.cell] != 0) {
        return;
    }
    if (!Board(digits_).candidates(mark.cell).has(mark.digit)) {
        throw cellcade::Error("{} is already in the row, column or box of {}", mark.digit, cellName(mark.cell));
    }
    (marking == Marking::Automatic ? ruledOut_ : pencil_)[mark.cell].toggle(mark.digit);
}

void Attempt::fillIn() {
    digits_ = solution_;
}

Cells Attempt::wrongEntries() const {
    Cells wrong;
    for (const int cell : filledCells(digits_)) {
        wrong.addIf(cell, digits_[cell] != solution_[cell]);
    }
    return wrong;
}

bool Attempt::marksEveryCell(Marking marking) const {
    const Marks shown = marks(marking);
    Cells unmarked;
    for (const int cell : cellsHolding(digits_, 0)) {
        unmarked.addIf(cell, shown[cell].empty());
    }
    return marking == Marking::Automatic || unmarked.empty();
}

Cells Attempt::wrongMarks(Marking marking) const {
    const Marks shown = marks(marking);
    Cells wrong;
    for (const int cell : marksEveryCell(marking) ? cellsHolding(digits_, 0) : Cells{}) {
        wrong.addIf(cell, !shown[cell].has(solution_[cell]));
    }
    return wrong;
}

void Attempt::mend(Marking marking) {
    const Cells entries = wrongEntries();
    for (const int cell : entries) {
        digits_[cell] = 0;
    }
    for (const int cell : entries.empty() ? wrongMarks(marking) : Cells{}) {
        ruledOut_[cell].remove(solution_[cell]);
        pencil_[cell].addIf(solution_[cell], marking == Marking::ByHand);
    }
}

Board Attempt::knowledge(Marking marking) const {
    const Marks shown = marks(marking);
    const bool complete = marksEveryCell(marking);
    Board board(digits_);
    for (const int cell : board.emptyCells()) {
        const Digits gone = ruledOut_[cell] | (complete ? Digits::all() - shown[cell] : Digits{});
        // A true digit may have been struck out while candidates were automatic, and be out of sight now.
        for (const int digit : gone.without(solution_[cell])) {
            board.remove({cell, digit});
        }
    }
    return board;
}

void Attempt::take(const Step& step) {
    for (const auto [cell, digit] : step.removals) {
        ruledOut_[cell].add(digit);
        pencil_[cell].remove(digit);
    }
    if (step.placement) {
        enter(*step.placement);
    }
}

void Attempt::goOnFrom(const Board& board) {
    digits_ = givens_;
    for (const int cell : filledCells(board.digits())) {
        enter({cell, board.digits()[cell]});
    }
    const Board plain(digits_);
    for (const int cell : Cells::all()) {
        ruledOut_[cell] = plain.candidates(cell) - board.candidates(cell);
        pencil_[cell] -= ruledOut_[cell];
    }
}

void Attempt::persist(cellcade::Archive& archive) {
    persistField(archive, "givens", givens_);
    persistField(archive, "digits", digits_);
    persistField(archive, "pencil", pencil_);
    persistField(archive, "ruledOut", ruledOut_);
    if (!archive.loading()) {
        return;
    }
    const Solutions solutions = solve(givens_);
    archive.require(solutions.count == 1 || digits_ == Puzzle{}, "a puzzle has one solution");
    solution_ = solutions.count == 1 ? solutions.first : Puzzle{};
    for (const int cell : filledCells(givens_)) {
        archive.require(digits_[cell] == givens_[cell], "the givens stay in the grid");
    }
}

} // namespace sudoku
