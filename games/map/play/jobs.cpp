#include "map/play/jobs.hpp"

#include "map/generator/generator.hpp"

#include <cellcade/archive.hpp>

namespace map {

void Generate::persist(cellcade::Archive& archive) {
    archive.field("recipe", recipe);
    archive.field("painting", painting);
    archive.require(!archive.loading() || painting.highest() <= terrainCount, "only known terrain is painted");
}

World Generate::run(cellcade::Task& task) const {
    World world = generate(recipe, task);
    world.repaint(painting);
    return world;
}

void WriteFile::persist(cellcade::Archive& archive) {
    archive.field("world", world);
    archive.field("format", format, Format::Png, Format::Tmx);
    archive.field("layer", layer, Layer::Terrain, Layer::River);
    archive.field("relief", relief);
}

WriteFile::File WriteFile::run(cellcade::Task& task) const {
    // A picture is for looking at, so a small world is enlarged. Heights are data, and keep a pixel to a cell.
    const int longest = std::max(world.size().width, world.size().height);
    const Export file{format, layer, relief, layer == Layer::Height ? 1 : std::max(1, 1024 / longest)};
    const std::string part = layer == Layer::Terrain ? "" : '-' + std::string(nameOf(layer));
    return {fmt::format("world-{}{}.{}", world.recipe().seed, part, formatEndings[static_cast<int>(format)]),
            file.encode(world, task)};
}

} // namespace map
