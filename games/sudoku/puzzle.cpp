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
    // With no branch and no early exit, the compiler makes vector code of this.
    std::ranges::transform(text, puzzle.begin(), [](char mark) { return digitOf(mark); });
    std::uint8_t highest = 0;
    for (const std::uint8_t digit : puzzle) {
        highest = std::max(highest, digit);
    }
    return highest <= 9 ? std::optional(puzzle) : std::nullopt;
}

} // namespace sudoku
