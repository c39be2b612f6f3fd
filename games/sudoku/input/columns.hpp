#pragma once

#include "sudoku/input/line.hpp"

namespace sudoku {

/// Whether the marks number or letter nine rows or columns.
bool areLabels(std::string_view marks);

/// The puzzle in nine rows: from their marks if each has nine, or else from where the marks stand.
Entry readGrid(std::vector<Line> rows);

} // namespace sudoku
