#pragma once

#include "core/controls/devices.hpp"
#include "core/desk/launch.hpp"
#include "core/plugins/catalog.hpp"

/// The parts of the engine that are loaded on first use, because their libraries take longer to load than most verbs
/// take to run. Each call throws Error if its layer is missing.
namespace cellcade::core {

struct Exhibit;

/// Shows the window until it is closed. Throws Error if there is no display.
void showWindow(Catalog& catalog, const Launch& launch);
/// The benchmarks of the grid, and of each game's frame.
std::vector<Benchmark> windowBenchmarks(Catalog& catalog);
/// The bytes of a "png", at 100%, or of a "pdf", "xlsx" or "gif", in the light theme. Needs no display.
std::string encode(const Exhibit& exhibit, std::string_view format);
std::unique_ptr<Devices> makeDevices();

} // namespace cellcade::core

// What the layers export, for the functions above.
extern "C" {
void cellcadeShowWindow(cellcade::core::Catalog& catalog, const cellcade::core::Launch& launch);
void cellcadeWindowBenchmarks(cellcade::core::Catalog& catalog, std::vector<cellcade::Benchmark>& benchmarks);
void cellcadeEncode(const cellcade::core::Exhibit& exhibit, std::string_view format, std::string& bytes);
void cellcadeMakeDevices(std::unique_ptr<cellcade::core::Devices>& devices);
}
