#include "path/map/ground.hpp"

#include <cellcade/error.hpp>
#include <cellcade/text.hpp>
#include <cellcade/tiled_grid.hpp>

#include <algorithm>

namespace path {

std::optional<int> findTerrain(std::string_view name) {
    const auto index = std::ranges::find(terrainNames, cellcade::lowerCase(name)) - terrainNames.begin();
    return index < std::ssize(terrainNames) ? std::optional<int>(index) : std::nullopt;
}

std::uint8_t parseTerrainCost(std::string_view text) {
    const std::string word = cellcade::lowerCase(cellcade::trim(text));
    const std::optional<int> cost = word == "wall" || word == "#" ? 0 : cellcade::parseNumber<int>(word);
    if (!cost || *cost < 0 || *cost > heaviest) {
        throw cellcade::Error(R"(a terrain costs a whole number from 1 to {}, or "wall", not "{}")", heaviest, text);
    }
    return *cost;
}

Weights weightsOf(GroundGrid cells, const TerrainCosts& costs) {
    for (Ground& cell : cells.values()) {
        if (cell >= firstTerrain) {
            cell = weightOf(cell, costs);
        }
    }
    return cells;
}

void checkSize(std::int64_t width, std::int64_t height) {
    constexpr int largest = cellcade::TiledGrid::largestSide;
    if (std::min(width, height) < 1 || std::max(width, height) > largest) {
        throw cellcade::Error("a map cannot be {} by {}: each side is from 1 to {}", width, height, largest);
    }
}

} // namespace path
