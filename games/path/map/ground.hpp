#pragma once

#include "path/search/rules.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace path {

/// What a cell is: a wall, a weight from 1 to 99, or one of the terrains. Saves hold these numbers.
using Ground = std::uint8_t;
using GroundGrid = cellcade::Grid<Ground>;

inline constexpr Ground wall = 0;
inline constexpr Ground plain = 1;
inline constexpr Ground firstTerrain = heaviest + 1;

/// As the world generator writes them.
inline constexpr std::array<std::string_view, 12> terrainNames{
    "ocean", "shallows", "lake", "beach", "grass", "forest", "jungle", "desert", "tundra", "ice", "hills", "mountain"};
inline constexpr Ground lastGround = firstTerrain + terrainNames.size() - 1;

/// The weight of each terrain, or 0 if it cannot be crossed.
using TerrainCosts = std::array<std::uint8_t, terrainNames.size()>;
inline constexpr TerrainCosts usualTerrainCosts{0, 8, 0, 2, 1, 3, 5, 3, 2, 4, 4, 9};

/// An index into `terrainNames`, whatever the letter case.
std::optional<int> findTerrain(std::string_view name);
/// Reads a weight, or `wall` or 0 for none. Throws Error.
std::uint8_t parseTerrainCost(std::string_view text);

constexpr std::uint8_t weightOf(Ground ground, const TerrainCosts& costs) {
    return ground < firstTerrain ? ground : costs[ground - firstTerrain];
}

Weights weightsOf(GroundGrid cells, const TerrainCosts& costs);

/// Throws Error unless each side is from 1 to 4096.
void checkSize(std::int64_t width, std::int64_t height);

} // namespace path
