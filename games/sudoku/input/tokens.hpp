#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sudoku {

/// White space and the punctuation that may stand between cells or round a puzzle. It never marks a blank.
bool isSeparator(char character);

/// The line with one byte for each character, and typographic spaces, bars, quotes and digits made plain.
std::string toPlainCharacters(std::string_view text);

/// The runs of characters between separators.
std::vector<std::string_view> tokensOf(std::string_view text);

/// One character, or a blank that is drawn two wide.
bool isOneCell(std::string_view token);

/// Whether a token is writing, and not cells with a slip or two among them.
bool isWord(std::string_view token);

/// If the line is a row of a table, a mark (see cells.hpp) for each of its fields.
std::optional<std::string> fieldMarks(std::string_view text);

} // namespace sudoku
