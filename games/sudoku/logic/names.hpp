#pragma once

#include "sudoku/logic/houses.hpp"

#include <string>
#include <string_view>

namespace sudoku {

/// "r4c5".
std::string cellName(int cell);
/// "row 4", "column 5", "the top-left box".
std::string houseName(int house);

/// "r4c5, r4c6 and r7c1".
std::string listOf(Cells cells, std::string_view conjunction = "and");
/// "2, 5 and 7".
std::string listOf(Digits digits, std::string_view conjunction = "and");
/// "rows 2 and 5", "row 2 and the centre box".
std::string listOf(Houses houses);

/// "r4c5=7" if the candidate holds, and "r4c5<>7" if not.
std::string notation(Candidate candidate, bool holds);

} // namespace sudoku
