#include "sudoku/puzzle.hpp"

#include <algorithm>

namespace sudoku {

std::string toText(const Puzzle& puzzle) {
    std::string text;
    appendText(text, puzzle);
    return text;
}

void appendText(std::string& text, const Puzzle& puzzle) {
    std::array<char, 81> marks;
    std::ranges::transform(puzzle, marks.begin(), [](std::uint8_t digit) { return digit == 0 ? '.' : '0' + digit; });
    text.append(marks.data(), marks.size());
}

std::optional<Puzzle> fromText(std::string_view text) {
    Puzzle puzzle;
    if (text.size() != puzzle.size()) {
        return std::nullopt;
    }
    // With no early exit, the compiler makes vector code of this.
    std::uint8_t highest = 0;
    for (std::size_t cell = 0; cell < puzzle.size(); ++cell) {
        puzzle[cell] = text[cell] == '.' ? 0 : text[cell] - '0';
        highest = std::max(highest, puzzle[cell]);
    }
    return highest <= 9 ? std::optional(puzzle) : std::nullopt;
}

} // namespace sudoku
