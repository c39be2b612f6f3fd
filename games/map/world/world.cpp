#include "map/world/world.hpp"

#include "map/world/draft.hpp"

#include <cellcade/archive.hpp>

namespace map {
namespace {

using cellcade::TiledGrid;

template <class T, class ToByte>
TiledGrid packed(const Grid<T>& grid, ToByte toByte) {
    TiledGrid tiles(grid.size());
    std::vector<std::uint8_t> row(grid.width());
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::transform(grid.values().subspan(y * row.size(), row.size()), row.begin(),
                               [&](T value) { return static_cast<std::uint8_t>(toByte(value)); });
        tiles.writeRow(y, row);
    }
    return tiles;
}

} // namespace

World::World(const Recipe& recipe)
    : recipe_(recipe),
      terrain_(recipe.surface().size),
      heightHigh_(size(), heightLimit / 256 - 8),
      heightLow_(size()),
      temperature_(size(), temperatureOffset),
      moisture_(size()),
      river_(size()),
      painting_(size()) {}

World::World(const Draft& draft)
    : recipe_(draft.recipe),
      terrain_(packed(draft.terrain, std::identity())),
      heightHigh_(packed(draft.height, [](int metres) { return (metres + heightLimit) >> 8; })),
      heightLow_(packed(draft.height, [](int metres) { return metres + heightLimit; })),
      temperature_(packed(draft.temperature, [](int degrees) { return degrees + temperatureOffset; })),
      moisture_(packed(draft.moisture, std::identity())),
      river_(packed(draft.river, std::identity())),
      painting_(size()) {}

bool World::isFedFrom(Point cell, Flow side) const {
    const Point source = cell + stepOf(side);
    return surface().reaches(source) && river(surface().at(source)) == opposite(side);
}

void World::paint(Point cell, Terrain kind) {
    const bool isMouth =
        river(cell) == Flow::None && std::ranges::any_of(flows, [&](Flow side) { return isFedFrom(cell, side); });
    if (isMouth && !isWater(kind) && kind != Terrain::Ice) {
        return;
    }
    terrain_.set(cell, static_cast<std::uint8_t>(kind));
    painting_.set(cell, static_cast<std::uint8_t>(kind) + 1);
    if (isWater(kind)) {
        river_.set(cell, static_cast<std::uint8_t>(Flow::None));
    }
    constexpr int shelf = -200;
    if (kind == Terrain::Ocean) {
        setHeight(cell, std::min(height(cell), shelf * 5));
    } else if (kind == Terrain::Shallows) {
        setHeight(cell, std::clamp(height(cell), shelf, -1));
    } else if (kind != Terrain::Ice) {
        setHeight(cell, std::max(height(cell), kind == Terrain::Lake ? 0 : 1));
    }
}

void World::repaint(const TiledGrid& painting) {
    if (painting.size() != size() || painting == painting_) {
        return;
    }
    for (int y = 0; y < size().height; ++y) {
        for (int x = 0; x < size().width; ++x) {
            if (const int mark = painting[{x, y}]; mark > 0) {
                paint({x, y}, static_cast<Terrain>(mark - 1));
            }
        }
    }
    // A mark that a river's mouth holds off here may show again at another stage.
    painting_ = painting;
}

void World::setHeight(Point cell, int metres) {
    heightHigh_.set(cell, (metres + heightLimit) / 256);
    heightLow_.set(cell, (metres + heightLimit) % 256);
}

void World::persist(cellcade::Archive& archive) {
    archive.field("recipe", recipe_);
    const auto layer = [&](std::string_view name, TiledGrid& grid, int highest) {
        archive.field(name, grid);
        archive.require(!archive.loading() || (grid.size() == surface().size && grid.highest() <= highest),
                        "each layer has the size of the world, and holds only known values");
    };
    layer("terrain", terrain_, terrainCount - 1);
    layer("heightHigh", heightHigh_, 2 * heightLimit / 256 - 1);
    layer("heightLow", heightLow_, UINT8_MAX);
    layer("temperature", temperature_, UINT8_MAX);
    layer("moisture", moisture_, 100);
    layer("river", river_, flows.size());
    layer("painting", painting_, terrainCount);
}

} // namespace map
