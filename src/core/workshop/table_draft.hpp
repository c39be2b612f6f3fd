#pragma once

#include <cellcade/workbook.hpp>

#include <string>

namespace cellcade::core {

// An asset that is a CSV table, shown as cells to type into. Lines that start with # are comments, and stay as they
// are.

/// `text` must outlive the sheet.
Sheet& addTableDraft(Workbook& book, const std::string& name, const std::string& text);

/// The text with one cell changed. Typing below the last row adds a row, and emptying a row removes it.
std::string withCellChanged(std::string_view text, Point cell, const std::string& value);

} // namespace cellcade::core
