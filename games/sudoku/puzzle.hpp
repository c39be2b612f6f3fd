#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sudoku {

/// The cells row by row: 1 to 9, or 0 for a blank. A solution is a puzzle with no blanks.
using Puzzle = std::array<std::uint8_t, 81>;

/// 81 characters, with `.` for a blank.
std::string toText(const Puzzle& puzzle);
void appendText(std::string& text, const Puzzle& puzzle);

/// 0 for `.` and `0`, 1 to 9 for the digits, and more for any other character.
constexpr std::uint8_t digitOf(char mark) {
    return (mark - '0') * (mark == '.' ? 0 : 1);
}

/// Exactly 81 characters, with `.` or `0` for a blank. input/reader.hpp reads all that people really have.
std::optional<Puzzle> fromText(std::string_view text);

} // namespace sudoku
