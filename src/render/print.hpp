#pragma once

#include <cellcade/sheet.hpp>

class QPagedPaintDevice;

namespace cellcade::render {

/// A board gets one page; a list, or a sheet with Layout::rowsPerPage, as many as it needs. Throws Error.
void printSheet(Sheet& sheet, QPagedPaintDevice& paper);

} // namespace cellcade::render
