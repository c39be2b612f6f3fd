#include "core/layers.hpp"

#include "core/plugins/module.hpp"
#include "core/storage/folders.hpp"

namespace cellcade::core {
namespace {

template <class Function>
Function* fromLayer(std::string_view layer, const char* symbol) {
    return loadFunction<Function>(fmt::format("{}/libcellcade-{}.so", libraryFolder(), layer), symbol);
}

} // namespace

void showWindow(Catalog& catalog, const Launch& launch) {
    fromLayer<decltype(cellcadeShowWindow)>("gui", "cellcadeShowWindow")(catalog, launch);
}

std::vector<Benchmark> windowBenchmarks(Catalog& catalog) {
    std::vector<Benchmark> benchmarks;
    fromLayer<decltype(cellcadeWindowBenchmarks)>("gui", "cellcadeWindowBenchmarks")(catalog, benchmarks);
    return benchmarks;
}

std::string encode(const Exhibit& exhibit, std::string_view format) {
    std::string bytes;
    fromLayer<decltype(cellcadeEncode)>("export", "cellcadeEncode")(exhibit, format, bytes);
    return bytes;
}

std::unique_ptr<Devices> makeDevices() {
    std::unique_ptr<Devices> devices;
    fromLayer<decltype(cellcadeMakeDevices)>("devices", "cellcadeMakeDevices")(devices);
    return devices;
}

} // namespace cellcade::core
