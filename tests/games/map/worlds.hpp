#pragma once

#include "map/generator/generator.hpp"
#include "support/player.hpp"

namespace map {

inline World worldOf(const Recipe& recipe, int threads = 1) {
    cellcade::core::LocalTask task(builtGame("map"), threads);
    return generate(recipe, task);
}

template <class Test>
int countCells(const World& world, Test test) {
    int count = 0;
    for (int y = 0; y < world.size().height; ++y) {
        for (int x = 0; x < world.size().width; ++x) {
            count += static_cast<int>(test(Point{x, y}));
        }
    }
    return count;
}

inline int countOf(const World& world, Terrain terrain) {
    return countCells(world, [&](Point cell) { return world.terrain(cell) == terrain; });
}

} // namespace map
