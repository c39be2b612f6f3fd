#include <cellcade/table.hpp>

#include <algorithm>

namespace cellcade {
namespace {

void paintTitles(Sheet& sheet, Point corner, const std::vector<TableColumn>& columns) {
    int x = corner.x;
    for (const TableColumn& column : columns) {
        // A title stands over its numbers, which go right.
        const bool overNumbers = column.style.align == Align::Automatic && column.style.format != NumberFormat::General;
        const Align align = overNumbers ? Align::Right : column.style.align;
        sheet.write({x++, corner.y}, column.title, {.fill = Color::Panel, .bold = true, .align = align});
    }
    sheet.border({corner.x, corner.y, x - corner.x, 1},
                 {.color = Color::Accent, .width = 2, .left = false, .top = false, .right = false});
}

void paintRow(Sheet& sheet, Point first, const std::vector<TableColumn>& columns, const TableRow& row) {
    for (int index = 0; index < std::ssize(columns); ++index) {
        Style style = columns[index].style;
        if (row.current) {
            style.fill = Color::AccentSoft;
            style.bold = true;
        }
        sheet.write({first.x + index, first.y}, index < std::ssize(row.values) ? row.values[index] : Value(), style);
    }
}

} // namespace

void paintTable(Sheet& sheet, Point corner, const std::vector<TableColumn>& columns,
                const std::vector<TableRow>& rows) {
    paintTitles(sheet, corner, columns);
    for (const TableRow& row : rows) {
        paintRow(sheet, {corner.x, ++corner.y}, columns, row);
    }
}

Sheet& addTable(Workbook& book, std::string_view name, std::vector<TableColumn> columns, int count,
                std::function<TableRow(int item)> row) {
    Layout layout{.fit = Fit::Width};
    for (int index = 0; index < std::ssize(columns); ++index) {
        layout.columns.set(index, columns[index].width);
    }
    layout.stretchColumn = std::ranges::max_element(columns, {}, &TableColumn::width) - columns.begin();

    const Size size{static_cast<int>(columns.size()), count + 1};
    Sheet& table = book.addLazySheet(name, size,
                                     [titles = std::move(columns), rowOf = std::move(row)](Sheet& sheet, Range wanted) {
                                         paintTitles(sheet, {}, titles);
                                         for (int y = std::max(1, wanted.y); y < wanted.bottom(); ++y) {
                                             paintRow(sheet, {0, y}, titles, rowOf(y - 1));
                                         }
                                     });
    table.layout = std::move(layout);
    return table;
}

} // namespace cellcade
