#pragma once

#include <cellcade/workbook.hpp>

#include <string>

namespace cellcade::core {

/// The values in `range`, a row to a line, as CSV or, with a tab, as spreadsheets copy them.
std::string delimitedText(Sheet& sheet, Range range, char separator);

/// "png", "csv" or "pdf", by the file's ending. Throws Error for any other.
std::string exportFormat(const std::string& path);

/// Writes the sheet in the format of the file's ending. `draw` gives the bytes of the formats that need drawing.
void exportSheet(Sheet& sheet, const std::string& path,
                 const std::function<std::string(Sheet&, std::string_view format)>& draw);

/// Sixteen hexadecimal digits that cover every cell of every sheet.
std::string pictureHash(Workbook& book);

} // namespace cellcade::core
