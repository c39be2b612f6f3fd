#pragma once

#include "map/world/world.hpp"

#include <cellcade/color_rule.hpp>

#include <string>

namespace map {

using cellcade::Color;

/// One number for every cell of a world.
enum class Layer : std::uint8_t { Terrain, Height, Temperature, Moisture, River };

inline constexpr std::array<std::string_view, 5> layerNames{"terrain", "height", "temperature", "moisture", "river"};

/// The terrain layer's number for a cell that a river runs through.
inline constexpr int riverNumber = terrainCount;

constexpr std::string_view nameOf(Layer layer) {
    return layerNames[static_cast<int>(layer)];
}

int numberAt(const World& world, Layer layer, Point cell);
/// What the terrain layer means by a number: "forest", "river".
std::string_view terrainLabel(int number);
Color terrainColor(int number);

/// The conditional colours of a layer of this size.
std::vector<cellcade::ColorRule> rulesOf(Layer layer, Size size);

/// All that is known of a cell, in words.
std::string describe(const World& world, Point cell);

/// The colours of one layer: those of its rules or, with relief, those lit from the north-west and tinted by depth,
/// height and climate. The world must outlive it.
class Colors {
public:
    Colors(const World& world, Layer layer, bool relief);

    Color operator()(Point cell) const;

private:
    Color tinted(Point cell, int number) const;
    Color lit(Point cell, Color color) const;

    const World* world_;
    Surface surface_;
    Layer layer_;
    bool relief_;
    /// Per cent of light for each metre that the ground rises across two cells.
    float steepness_;
    std::vector<cellcade::ColorRule> rules_;
};

} // namespace map
