#pragma once

#include <cellcade/workbook.hpp>

#include <functional>
#include <string>
#include <vector>

namespace cellcade {

struct TableColumn {
    std::string title;
    int width = 80;
    Style style;
};

struct TableRow {
    std::vector<Value> values;
    bool current = false; ///< Shown tinted and bold.
};

/// Paints a row of titles at `corner`, and `rows` beneath it.
void paintTable(Sheet& sheet, Point corner, const std::vector<TableColumn>& columns, const std::vector<TableRow>& rows);

/// A sheet that is one table: the titles, then item N in row N + 1. Only the rows in view are asked for, so it may be
/// long. The widest column takes up spare width.
Sheet& addTable(Workbook& book, std::string_view name, std::vector<TableColumn> columns, int count,
                std::function<TableRow(int item)> row);

} // namespace cellcade
