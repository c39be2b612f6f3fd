#pragma once

#include "sudoku/input/cells.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace sudoku {

/// What one line of input is, as far as can be told without its neighbours.
struct Line {
    enum class Kind : std::uint8_t {
        Comment,    ///< Or a move from a game's history.
        Words,      ///< A title, or rubbish.
        Listed,     ///< A whole puzzle, or what was meant to be one.
        Row,        ///< A few cells: a row of a grid, or a line of a list that was cut very short.
        Candidates, ///< A row of a grid of pencil marks.
        BlankRow,   ///< Empty cells, or nine of a sign such as `-`: a row with no givens, or just a spacer.
        Border,
        Gap,
    };

    Kind kind = Kind::Gap;
    std::int64_t number = 0;
    /// Of a Listed line.
    std::vector<Entry> entries;
    /// The cells that are written out, one mark each (see cells.hpp).
    std::string marks;
    /// The marks in their places, for a grid whose blanks are left empty: one for each field of a table, or else one
    /// for each character.
    std::string layout;
    /// Whether `layout` is by field.
    bool tabular = false;

    /// Whether it writes out empty cells at its end.
    bool padded() const { return tabular && layout.ends_with(emptyMark); }
};

/// A quick way to what `readLine` makes of the usual record: perhaps a short id, 81 digits and dots, then perhaps
/// the solution or a remark.
std::optional<Puzzle> readPlainRecord(std::string_view text);

/// Any line. `ordinal` is the place that it would have in a list, from 1, which tells an id from a cell.
Line readLine(std::string_view text, std::int64_t number, std::int64_t ordinal);

} // namespace sudoku
