#pragma once

#include "sudoku/input/line.hpp"

#include <vector>

namespace sudoku {

/// Gathers rows into grids. It looks a few grids ahead, since only the rows around an empty one tell whether it is
/// part of a puzzle or a spacer, and so that a grid with a row too few or too many does not spoil the next.
class Grids {
public:
    /// Takes a Row, Candidates, BlankRow, Border or Gap, and appends the entries that are now certain.
    void add(Line line, std::vector<Entry>& entries);
    /// Appends all that is held back: a title or the end of the text has come.
    void finish(std::vector<Entry>& entries);

    /// The same when a puzzle on one line has come. Stray rows beside such a line are puzzles cut short.
    void interruptWithList(std::vector<Entry>& entries) {
        besideList_ = true;
        foundAny_ = true;
        if (!rows_.empty()) {
            finish(entries);
            besideList_ = true;
        }
    }

    /// The number on the line that is held back, if there is just one and it has nothing else.
    std::optional<int> loneNumber() const;
    void dropHeld() { rows_.clear(); }

    /// Whether there has been any entry, in a grid or in a list.
    bool foundAny() const { return foundAny_; }

private:
    /// Reads the first grid that is held, and drops its rows. `complete` says that no more rows belong with these.
    void takeFirst(bool complete, std::vector<Entry>& entries);

    std::vector<Line> rows_;
    bool besideList_ = false;
    bool foundAny_ = false;
};

} // namespace sudoku
