#include "cube/search/prepare.hpp"

#include "cube/search/tables.hpp"

#include <fmt/core.h>

namespace cube {
namespace {

using search::LargeTables;

/// Reads the whole file, unlike a solver. False if cancelled.
bool isPrepared(cellcade::Task& task) {
    auto mapping = task.map(task.cachePath(LargeTables::fileName));
    if (!mapping) {
        return false;
    }
    try {
        const LargeTables tables(std::move(mapping));
        const std::size_t size = tables.file().content().size();
        constexpr std::size_t step = 8 << 20;
        for (std::size_t offset = 0; offset < size; offset += step) {
            if (task.cancelled()) {
                return false;
            }
            task.progress(-1, "checking the tables");
            tables.file().checked(offset, std::min(step, size - offset));
        }
        return true;
    } catch (const search::Damaged&) {
        return false;
    }
}

} // namespace

bool Prepare::run(cellcade::Task& task) {
    return isPrepared(task) || (!task.cancelled() && LargeTables::build(task));
}

cellcade::Verb prepareVerb() {
    return {.name = "prepare",
            .summary = "Build the large tables (740 MB) into the cache, to solve faster",
            .example = "cellcade cube prepare",
            .threaded = true,
            .run = [](cellcade::Command& command) {
                if (!Prepare::run(command)) {
                    return cellcade::Exit::NoAnswer;
                }
                command.message(
                    fmt::format("the large tables are ready in {}", command.cachePath(LargeTables::fileName)));
                return cellcade::Exit::Done;
            }};
}

} // namespace cube
