#pragma once

#include "xlsx/formats.hpp"

#include <cellcade/sheet.hpp>

namespace cellcade::xlsx {

/// Throws Error unless a libxlsxwriter call succeeded.
void check(lxw_error result);

/// Writes row by row, as a workbook in constant-memory mode requires.
void writeSheet(Sheet& sheet, lxw_workbook* book, lxw_worksheet* page, Formats& formats);

} // namespace cellcade::xlsx
