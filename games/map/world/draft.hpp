#pragma once

#include "map/world/recipe.hpp"

#include <cellcade/grid.hpp>
#include <cellcade/random.hpp>
#include <cellcade/task.hpp>

namespace map {

using cellcade::Grid;
using cellcade::Random;

/// Calls `work` for each row, on the task's threads. Each run of rows gets its own copy of `work`, which may therefore
/// keep scratch state. Throws Error once the task is cancelled.
void forEachRow(cellcade::Task& task, Size size, const std::function<void(int y)>& work);

/// Each use of randomness has its own stream of the seed, so that changing one setting leaves the rest of a world be.
enum class Purpose : std::uint8_t {
    Plates,
    Land,
    Islands,
    Heights,
    Poles,
    Mountains,
    Hills,
    Forests,
    Climate,
    Rivers,
};

/// A world that is being made, in plain arrays. The layers mean what they do in World.
struct Draft {
    Draft(const Recipe& from, cellcade::Task& within);

    Recipe recipe;
    Surface surface;
    cellcade::Task* task;

    Grid<Terrain> terrain;
    /// Below 0 at sea, 0 on an enclosed sea, and above 0 on land.
    Grid<std::int16_t> height;
    Grid<std::int16_t> temperature;
    Grid<std::uint8_t> moisture;
    Grid<Flow> river;

    /// How hard plates press together, which one stage leaves for another.
    Grid<float> strain;
    /// The cells of the classic mountains or forests that are being grown.
    std::vector<Point> dots;

    Random random(Purpose purpose) const { return Random(recipe.seed, static_cast<std::uint64_t>(purpose)); }
    void eachRow(const std::function<void(int y)>& work) const { forEachRow(*task, surface.size, work); }

    template <class Work>
    void eachCell(Work work) const {
        eachRow([&](int y) {
            for (int x = 0; x < recipe.width; ++x) {
                work(Point{x, y});
            }
        });
    }
};

} // namespace map
