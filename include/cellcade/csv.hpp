#pragma once

#include <cellcade/cell.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cellcade {

/// Rows of trimmed fields, without the rows that are empty. Throws Error on a quote that is never closed.
std::vector<std::vector<std::string>> parseCsv(std::string_view text, char separator = ',');

/// Appends one line. Text that a spreadsheet would take for a formula gets a leading apostrophe.
void appendCsvRow(std::string& csv, std::span<const Value> values, char separator = ',');

} // namespace cellcade
