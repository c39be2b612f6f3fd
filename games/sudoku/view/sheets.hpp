#pragma once

#include "sudoku/play/state.hpp"

#include <cellcade/workbook.hpp>

namespace sudoku {

/// In the lists, item N is in row N + 1.
namespace sheets {
inline constexpr std::string_view board = "Board";
inline constexpr std::string_view steps = "Steps";
/// A narrow copy of Steps, beside the board.
inline constexpr std::string_view stepPane = "Step list";
inline constexpr std::string_view puzzles = "Puzzles";
inline constexpr std::string_view print = "Print";
} // namespace sheets

/// A cell of the puzzle is three by three cells of the Board sheet, one for each digit's pencil mark.
inline constexpr cellcade::Range gridRange{1, 1, 27, 27};

/// The cell of the puzzle at this point of the Board sheet, with the digit whose mark goes there.
std::optional<Candidate> spotAt(cellcade::Point point);

void paintSheets(cellcade::Workbook& book, const State& state);

// The parts of paintSheets.
void paintGrid(cellcade::Sheet& sheet, const State& state);
/// The panel is ten columns wide, and as tall as the grid.
void paintPanel(cellcade::Sheet& sheet, int firstColumn, const State& state);
void addPrintSheet(cellcade::Workbook& book, const State& state);

/// The lines of a grid whose cells are each `cellSize` columns and rows.
void paintRuling(cellcade::Sheet& sheet, cellcade::Point corner, int cellSize);
/// "Hard 4.2", or "Your puzzle" until it is rated.
std::string titleOf(const Grade& grade);

} // namespace sudoku
