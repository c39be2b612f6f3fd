#include "core/workshop/table_draft.hpp"

#include <cellcade/csv.hpp>
#include <cellcade/error.hpp>
#include <cellcade/table.hpp>
#include <cellcade/text.hpp>

#include <algorithm>

namespace cellcade::core {
namespace {

using Fields = std::vector<std::string>;

bool isRow(std::string_view line) {
    return line.find_first_not_of(" \t,") != std::string_view::npos && !trim(line).starts_with('#');
}

Fields fieldsOf(std::string_view line) {
    try {
        const std::vector<Fields> rows = parseCsv(line);
        return rows.empty() ? Fields{} : rows.front();
    } catch (const Error&) {
        return {std::string(line)}; // Shown whole, to be mended.
    }
}

Value valueOf(const std::string& field) {
    const std::optional<double> number = parseNumber<double>(field);
    return number && Value(*number).display() == field ? Value(*number) : Value(field);
}

std::string lineOf(Fields fields, int column, const std::string& value) {
    fields.resize(std::max<std::size_t>(fields.size(), column + 1));
    fields[column] = trim(value);
    std::vector<Value> values;
    std::ranges::transform(fields, std::back_inserter(values), valueOf);
    std::string line;
    appendCsvRow(line, values);
    return std::ranges::all_of(fields, &std::string::empty) ? "" : line;
}

} // namespace

Sheet& addTableDraft(Workbook& book, const std::string& name, const std::string& text) {
    std::vector<std::string_view> lines = splitLines(text);
    std::erase_if(lines, [](std::string_view line) { return !isRow(line); });
    std::vector<TableColumn> columns;
    for (std::string& title : fieldsOf(lines.empty() ? "" : lines.front())) {
        columns.push_back({.title = std::move(title), .style = {.align = Align::Center}});
    }
    const Size size{static_cast<int>(columns.size()), static_cast<int>(lines.size()) + 1};
    Sheet& table = book.addLazySheet(name, size, [columns, lines](Sheet& sheet, Range wanted) {
        paintTable(sheet, {}, columns, {});
        for (int y = std::max(1, wanted.y); y < wanted.bottom(); ++y) {
            Fields fields = y < std::ssize(lines) ? fieldsOf(lines[y]) : Fields{};
            fields.resize(sheet.size().width);
            for (int x = 0; x < std::ssize(fields); ++x) {
                sheet.input({x, y}, valueOf(fields[x]), {.align = Align::Center});
            }
        }
    });
    table.layout = {.fit = Fit::Width};
    std::vector<int> widths(columns.size(), 90);
    for (const std::string_view line : lines) {
        const Fields fields = fieldsOf(line);
        for (std::size_t x = 0; x < std::min(fields.size(), widths.size()); ++x) {
            widths[x] = std::max(widths[x], 16 + 7 * static_cast<int>(std::min<std::size_t>(fields[x].size(), 60)));
        }
    }
    for (int x = 0; x < std::ssize(widths); ++x) {
        table.layout.columns.set(x, widths[x]);
    }
    return table;
}

std::string withCellChanged(std::string_view text, Point cell, const std::string& value) {
    std::string changed;
    int row = 0;
    for (const std::string_view line : splitLines(text)) {
        changed += isRow(line) && row++ == cell.y ? lineOf(fieldsOf(line), cell.x, value) : std::string(line) + '\n';
    }
    return row <= cell.y ? changed + lineOf({}, cell.x, value) : changed;
}

} // namespace cellcade::core
