#pragma once

#include "sudoku/input/entry.hpp"
#include "sudoku/input/grids.hpp"

#include <string_view>
#include <vector>

namespace sudoku {

/// Finds the puzzles in a stream of text, in whatever form people keep them (docs/sudoku-solver.md has the rules).
/// It holds back no more than a few grids' rows, so its memory does not grow with the text.
class Reader {
public:
    static constexpr std::size_t bareLineSize = 82;

    /// Takes the next whole lines, ending in LF, and appends the entries that they complete.
    void read(std::string_view lines, std::vector<Entry>& entries);
    /// Instead of `read`: if every line is bare, 81 digits and dots and nothing else, takes note of them and leaves
    /// their puzzles to the caller, who may have threads to spare. It appends only the entries that come before them.
    bool skipIfBare(std::string_view lines, std::vector<Entry>& entries);
    /// Appends what is left at the end of the text. A text with no puzzle gives one error, unless it is
    /// empty or all comments.
    void finish(std::vector<Entry>& entries);

    std::int64_t linesRead() const { return lineNumber_; }

private:
    void take(Line line, std::vector<Entry>& entries);
    /// Before each entry that has a line to itself.
    void continueList(std::vector<Entry>& entries);

    Grids grids_;
    std::int64_t lineNumber_ = 0;
    /// How many entries have had a line to themselves.
    std::int64_t listed_ = 0;
    /// The first line that is neither empty nor a comment, or 0.
    std::int64_t firstText_ = 0;
    /// Whether words have come since the last puzzle.
    bool titled_ = false;
    /// Whether the last line was a puzzle with no title, so that the next must be one too.
    bool expectingPuzzle_ = false;
    /// Whether the last line was a puzzle with other fields, so that another line of fields is not a title.
    bool afterRecord_ = false;
};

/// All the entries of a text, such as a paste or a small file. Its lines may end in LF, CRLF or CR.
std::vector<Entry> readPuzzles(std::string_view text);

} // namespace sudoku
