#pragma once

#include "core/layers.hpp"
#include "core/plugins/module.hpp"
#include "core/storage/folders.hpp"

namespace cellcade::cli {

/// One of the functions in core/layers.hpp, from the layer "render" or "gui".
template <class Function>
Function* fromLayer(std::string_view layer, const char* symbol) {
    return core::loadFunction<Function>(fmt::format("{}/libcellcade-{}.so", core::libraryFolder(), layer), symbol);
}

} // namespace cellcade::cli
