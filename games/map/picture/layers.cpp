#include "map/picture/layers.hpp"

#include <cellcade/text.hpp>

#include <fmt/core.h>

#include <utility>

namespace map {
namespace {

using cellcade::ColorRule;
using cellcade::mix;
using cellcade::rgb;

constexpr std::array<Color, terrainCount + 1> terrainColors{
    rgb(0x1f4f8c), rgb(0x4a9bc9), rgb(0x4c9fdb), rgb(0xeadca6), // Ocean, shallows, lake, beach
    rgb(0x8dbb5a), rgb(0x3f8746), rgb(0x1c6b45), rgb(0xe6c987), // Grass, forest, jungle, desert
    rgb(0xaab5a2), rgb(0xeff5f9), rgb(0xa39f60), rgb(0x857565), // Tundra, ice, hills, mountain
    rgb(0x3585d0),                                              // River
};

/// From 0 at `from` to 100 at `to`.
int percentAlong(int from, int to, int value) {
    return std::clamp(100 * (value - from) / (to - from), 0, 100);
}

/// As in an atlas. A scale for the land would not do: LibreOffice lays it over the sea's rules as well.
std::vector<ColorRule> heightBands(Range all) {
    constexpr std::array<ColorRule::Stop, 12> tops{{{-3000, rgb(0x1b4478)},
                                                    {-1500, rgb(0x24579a)},
                                                    {-200, rgb(0x3577b5)},
                                                    {0, rgb(0x69aed6)},
                                                    {200, rgb(0x4f9a55)},
                                                    {400, rgb(0x7ab068)},
                                                    {700, rgb(0xadc57c)},
                                                    {1200, rgb(0xe2d592)},
                                                    {2000, rgb(0xd2a868)},
                                                    {3000, rgb(0xab7448)},
                                                    {4000, rgb(0x7f5040)},
                                                    {World::heightLimit, rgb(0xe9e4e2)}}};
    std::vector<ColorRule> rules;
    rules.reserve(tops.size());
    for (double bottom = -World::heightLimit; const auto& [top, fill] : tops) {
        rules.push_back(ColorRule::between(all, std::exchange(bottom, top + 1), top, fill));
    }
    return rules;
}

} // namespace

int numberAt(const World& world, Layer layer, Point cell) {
    switch (layer) {
    case Layer::Height:
        return world.height(cell);
    case Layer::Temperature:
        return world.temperature(cell);
    case Layer::Moisture:
        return world.moisture(cell);
    case Layer::River:
        return static_cast<int>(world.river(cell));
    case Layer::Terrain:
        break;
    }
    return world.river(cell) == Flow::None ? static_cast<int>(world.terrain(cell)) : riverNumber;
}

std::string_view terrainLabel(int number) {
    return number == riverNumber ? "river" : terrainNames[number];
}

Color terrainColor(int number) {
    return terrainColors[number];
}

std::vector<ColorRule> rulesOf(Layer layer, Size size) {
    const Range all = Range::at({}, size);
    switch (layer) {
    case Layer::Height:
        return heightBands(all);
    case Layer::Temperature:
        return {ColorRule::scale(all, {-20, rgb(0x3a66b8)}, {5, rgb(0xf7f3df)}, {32, rgb(0xd1452f)})};
    case Layer::Moisture:
        return {ColorRule::scale(all, {0, rgb(0xb9813a)}, {50, rgb(0xf3f1dd)}, {100, rgb(0x17808a)})};
    case Layer::River:
        return {ColorRule::equal(all, 0, rgb(0xffffff)), ColorRule::between(all, 1, 4, terrainColor(riverNumber))};
    case Layer::Terrain:
        break;
    }
    std::vector<ColorRule> rules;
    for (int number = 0; number <= riverNumber; ++number) {
        rules.push_back(ColorRule::equal(all, number, terrainColor(number)));
    }
    return rules;
}

std::string describe(const World& world, Point cell) {
    constexpr std::array ways{"", " with a river flowing north", " with a river flowing east",
                              " with a river flowing south", " with a river flowing west"};
    const float latitude = world.surface().latitude(cell.y);
    return fmt::format("{}{}, {} m, {} °C, moisture {}, at {:.0f}° {}{}",
                       cellcade::capitalized(nameOf(world.terrain(cell))), ways[static_cast<int>(world.river(cell))],
                       world.height(cell), world.temperature(cell), world.moisture(cell), latitude * 90,
                       2 * cell.y < world.size().height ? 'N' : 'S', latitude < 23.5 / 90 ? " in the tropics" : "");
}

Colors::Colors(const World& world, Layer layer, bool relief)
    : world_(&world),
      surface_(world.surface()),
      layer_(layer),
      relief_(relief && layer != Layer::River),
      steepness_(0.03F * std::pow(surface_.span() / 200, 0.7F)),
      rules_(rulesOf(layer, world.size())) {}

Color Colors::operator()(Point cell) const {
    const int number = numberAt(*world_, layer_, cell);
    if (layer_ == Layer::Terrain) {
        const bool isFlat = number == riverNumber || isWater(world_->terrain(cell));
        const Color color = relief_ ? tinted(cell, number) : terrainColor(number);
        return relief_ && !isFlat ? lit(cell, color) : color;
    }
    const Color color = firstMatch(rules_, cell, number)->fillFor(number);
    if (!relief_ || world_->height(cell) > 0) {
        return relief_ ? lit(cell, color) : color;
    }
    // The climate covers land and sea alike, so a darker sea is all that shows the coasts.
    return layer_ == Layer::Height ? color : mix(color, rgb(0x1d2f45), 35);
}

Color Colors::tinted(Point cell, int number) const {
    const Color plain = terrainColor(number);
    switch (static_cast<Terrain>(number)) {
    case Terrain::Ocean:
        return world_->height(cell) > -1500
                   ? mix(plain, rgb(0x3479b5), percentAlong(-1500, -100, world_->height(cell)))
                   : mix(plain, rgb(0x183f75), percentAlong(-1500, -4500, world_->height(cell)));
    case Terrain::Shallows:
        return mix(rgb(0x3f8cc2), rgb(0x62b4d4), percentAlong(-220, 0, world_->height(cell)));
    case Terrain::Beach:
        return mix(plain, rgb(0xc9cdbd), percentAlong(10, -2, world_->temperature(cell)));
    case Terrain::Grass:
        return mix(mix(plain, rgb(0xc2c46c), percentAlong(52, 20, world_->moisture(cell))), rgb(0x97b284),
                   percentAlong(10, 0, world_->temperature(cell)));
    case Terrain::Forest:
        return mix(plain, rgb(0x3d7259), percentAlong(14, 2, world_->temperature(cell)));
    case Terrain::Desert:
        return mix(plain, rgb(0xdfb06a), percentAlong(20, 0, world_->moisture(cell)));
    case Terrain::Tundra:
        return mix(plain, rgb(0xd3dad6), percentAlong(-1, -11, world_->temperature(cell)));
    case Terrain::Ice:
        return world_->height(cell) < 0 ? mix(plain, rgb(0xc5dcec), percentAlong(-17, -10, world_->temperature(cell)))
                                        : plain;
    case Terrain::Hills:
        return mix(mix(rgb(0xbba066), rgb(0x7c9551), percentAlong(15, 65, world_->moisture(cell))), rgb(0x9fa596),
                   percentAlong(3, -6, world_->temperature(cell)));
    case Terrain::Mountain:
        return mix(plain, rgb(0xf4f4f4),
                   percentAlong(2600, 3800, world_->height(cell) - 35 * world_->temperature(cell)));
    default:
        return plain;
    }
}

Color Colors::lit(Point cell, Color color) const {
    const auto ground = [&](int x, int y) { return std::max(0, world_->height({x, y})); };
    const float slope =
        steepness_ * (ground(surface_.column(cell.x + 1), cell.y) + ground(cell.x, surface_.row(cell.y + 1)) -
                      ground(surface_.column(cell.x - 1), cell.y) - ground(cell.x, surface_.row(cell.y - 1)));
    const auto light = static_cast<int>(60 * slope / (std::abs(slope) + 45));
    return light > 0 ? mix(color, rgb(0xfff8dc), light * 3 / 4) : mix(color, rgb(0x1a2033), -light);
}

} // namespace map
