#include "sudoku/view/sheets.hpp"

namespace sudoku {
namespace {

using namespace cellcade;

/// A title, nine rows and a gap.
constexpr int rowsPerGrid = 11;
/// A margin and nine columns.
constexpr int columnsPerGrid = 10;

void paintPrinted(Sheet& sheet, Point corner, std::string title, const Puzzle& givens, const Puzzle& digits) {
    sheet.write({corner.x, corner.y, 9, 1}, std::move(title), {.size = 14, .bold = true});
    for (const int cell : filledCells(digits)) {
        const bool given = givens[cell] != 0;
        sheet.write({corner.x + cell % 9, corner.y + 1 + cell / 9}, digits[cell],
                    {.color = given ? Color::Ink : Color::Blue, .size = 19, .bold = given, .align = Align::Center});
    }
    paintRuling(sheet, corner + Point{0, 1}, 1);
}

} // namespace

void addPrintSheet(Workbook& book, const State& state) {
    std::vector<PrintedPuzzle> puzzles = *state.lasting.booklet;
    if (puzzles.empty()) {
        puzzles.push_back({{state.givens(), state.mode == Mode::Edit ? Grade{} : state.lasting.grade}});
    }
    const auto count = static_cast<int>(puzzles.size());
    const Size page = count == 1 ? Size{1, 1} : Size{2, 3};
    const auto perPage = static_cast<int>(page.area());
    // The solutions start on a page of their own, in the same places as their puzzles.
    const int pageRows = page.height * rowsPerGrid;
    const int halfRows = (count + perPage - 1) / perPage * pageRows;

    const auto paint = [=](Sheet& sheet, Range /*wanted*/) {
        for (int index = 0; index < count; ++index) {
            const auto& [puzzle, grade] = static_cast<const GradedPuzzle&>(puzzles[index]);
            const Point corner{1 + index % page.width * columnsPerGrid, index / page.width * rowsPerGrid};
            const std::string number = count == 1 ? "" : fmt::format(" {}", index + 1);
            paintPrinted(sheet, corner, fmt::format("Sudoku{}: {}", number, titleOf(grade)), puzzle, puzzle);
            if (const Solutions solutions = solve(puzzle); solutions.count == 1) {
                paintPrinted(sheet, corner + Point{0, halfRows}, "Solution" + number, puzzle, solutions.first);
            }
        }
    };
    Sheet& sheet = book.addLazySheet(sheets::print, {page.width * columnsPerGrid + 1, 2 * halfRows}, paint);
    sheet.layout = {.columns = 30,
                    .rows = 30,
                    .fit = Fit::Width,
                    .gridLines = GridLines::None,
                    .hidden = true,
                    .rowsPerPage = pageRows};
}

} // namespace sudoku
