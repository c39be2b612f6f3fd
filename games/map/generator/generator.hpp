#pragma once

#include "map/world/draft.hpp"
#include "map/world/world.hpp"

#include <span>

namespace map {

struct Stage {
    std::string_view name;
    std::string_view caption;
    void (*run)(Draft&);
};

std::span<const Stage> stagesOf(Style style);
/// How many of its style's stages a recipe asks for: at least one.
int stageCount(const Recipe& recipe);

/// The same world on any number of threads. Throws Error if the task is cancelled.
World generate(const Recipe& recipe, cellcade::Task& task);

} // namespace map
