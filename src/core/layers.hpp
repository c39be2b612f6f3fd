#pragma once

#include "core/desk/launch.hpp"
#include "core/plugins/catalog.hpp"
#include "core/replay/export.hpp"

// The entry points of the layers that the program loads on demand, so that a solver's verb pays for neither.
extern "C" {

/// In render. Encodes a "png", "pdf", "xlsx" or "gif". Needs no display.
void cellcadeEncode(const cellcade::core::Exhibit& exhibit, std::string_view format, std::string& bytes);

/// In gui. Shows the window until it is closed. Throws Error if there is no display.
void cellcadeShowWindow(cellcade::core::Catalog& catalog, const cellcade::core::Launch& launch);

/// In gui. Adds the benchmarks of the grid and the window.
void cellcadeWindowBenchmarks(cellcade::core::Catalog& catalog, std::vector<cellcade::Benchmark>& benchmarks);
}
