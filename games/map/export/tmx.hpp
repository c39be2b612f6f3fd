#pragma once

#include "map/world/world.hpp"

#include <string>

namespace map {

/// A PNG of 16-pixel tiles: a row of terrains, then a row of rivers by the sides that they touch.
std::string encodeTileSet();

/// A map for the Tiled editor, with a layer of terrain and one of rivers. `tileSetFile` is where the tile set will be,
/// relative to the map; if it is empty, the map carries each tile inside it.
std::string encodeTmx(const World& world, std::string_view tileSetFile);

} // namespace map
