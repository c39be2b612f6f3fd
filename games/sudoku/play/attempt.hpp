#pragma once

#include "sudoku/play/fields.hpp"

namespace sudoku {

/// Who keeps the small digits in the empty cells.
enum class Marking : std::uint8_t { ByHand, Automatic };

/// A puzzle and what the player has written in it.
class Attempt {
public:
    /// An empty grid, for the time until the first puzzle is ready.
    Attempt() = default;
    /// `givens` must have exactly one solution.
    explicit Attempt(const Puzzle& givens);

    const Puzzle& givens() const { return givens_; }
    /// Givens and entries.
    const Puzzle& digits() const { return digits_; }
    bool solved() const { return digits_ == solution_ && digits_[0] != 0; }
    /// The small digits that show in the empty cells. An entry only hides the marks that see it, so erasing it loses
    /// none.
    Marks marks(Marking marking) const;

    /// Writes over any entry. Givens stay as they are.
    void enter(Candidate entry);
    /// Takes out the cell's entry or, if it has none, its marks.
    void erase(int cell, Marking marking);
    /// Throws Error for a digit that the cell sees.
    void toggleMark(Candidate mark, Marking marking);
    void fillIn();

    /// The entries that differ from the solution.
    Cells wrongEntries() const;
    bool marksEveryCell(Marking marking) const;
    /// The cells whose marks claim to be complete, but leave out the solution's digit.
    Cells wrongMarks(Marking marking) const;
    /// Erases the wrong entries or, if there are none, puts back the missing marks.
    void mend(Marking marking);

    /// What a hint may build on, if nothing is wrong: the digits, what earlier hints ruled out and, if every empty cell
    /// has marks, those. Marks in only some cells may be notes of another kind, so they prove nothing.
    Board knowledge(Marking marking) const;
    void take(const Step& step);
    /// Replaces all entries, and what is ruled out, with a later position of the same puzzle.
    void goOnFrom(const Board& board);

    void persist(cellcade::Archive& archive);

    bool operator==(const Attempt&) const = default;

private:
    Puzzle givens_{};
    Puzzle solution_{};
    Puzzle digits_{};
    Marks pencil_{};
    /// By a hint, or by striking out an automatic candidate.
    Marks ruledOut_{};
};

} // namespace sudoku
