#pragma once

#include "core/replay/export.hpp"

#include <string>

class QPagedPaintDevice;

namespace cellcade::render {

// These need a QGuiApplication, draw in the light theme, and throw Error.

/// The bytes of a "png", at 100%, or of a "pdf", "xlsx" or "gif".
std::string encode(const core::Exhibit& exhibit, std::string_view format);

/// A board gets one page; a list, or a sheet with Layout::rowsPerPage, as many as it needs.
void printSheet(Sheet& sheet, QPagedPaintDevice& paper);

} // namespace cellcade::render
