#include "map/picture/sheets.hpp"

#include <cellcade/text.hpp>

#include <fmt/core.h>

namespace map {

using namespace cellcade;

namespace {

int equatorRow(Size size) {
    return size.height / 2;
}

/// How many rows the tropics, at 23.5 degrees, are from the equator.
int tropicRows(Size size) {
    return size.height * 47 / 360;
}

/// From afar there is no room for a line between every two cells, so the grid also tints the equator, the tropics and
/// every 30th degree. It passes under rivers.
Color withGraticule(const World& world, Point cell, Color color) {
    const Size size = world.size();
    if (std::max(size.width, size.height) < 128 || world.river(cell) != Flow::None) {
        return color;
    }
    const int thickness = 1 + std::max(size.width, size.height) / 600;
    const auto isOn = [&](int row) { return cell.y >= row && cell.y < row + thickness; };
    const bool isDash = cell.x / (3 * thickness) % 2 == 0;
    const int equator = equatorRow(size);
    if (isOn(equator) || (isDash && (isOn(equator - tropicRows(size)) || isOn(equator + tropicRows(size))))) {
        return mix(color, rgb(0xff5a3c), 55);
    }
    const bool isLine = cell.x * 12 % size.width < 12 * thickness || cell.y * 6 % size.height < 6 * thickness;
    return isLine ? mix(color, isPale(color) ? rgb(0x000000) : rgb(0xffffff), 16) : color;
}

} // namespace

Sheet& addLayerSheet(Workbook& book, const World& world, Layer layer, const View& view) {
    const bool roomy = view.roomy || !view.colors;
    const cellcade::Style style{.size = roomy ? 11 : 2, .align = Align::Center};
    const Colors colors(world, layer, view.relief);
    const bool shaded = view.colors && (view.relief || view.gridLines);
    Sheet& sheet = book.addLazySheet(capitalized(nameOf(layer)), world.size(), [=, &world](Sheet& page, Range wanted) {
        for (int y = wanted.y; y < wanted.bottom(); ++y) {
            for (int x = wanted.x; x < wanted.right(); ++x) {
                const Color shade = page.fillAt({x, y});
                page.write({x, y}, numberAt(world, layer, {x, y}), style);
                if (shaded) {
                    page.plot({x, y}, shade);
                }
            }
        }
    });
    sheet.describe = [&world](Point cell) { return describe(world, cell); };
    const Size size = world.size();
    sheet.names = {{"Equator", {0, equatorRow(size), size.width, 1}},
                   {"Tropics", {0, equatorRow(size) - tropicRows(size), size.width, 2 * tropicRows(size)}}};
    if (view.colors) {
        sheet.colorRules = rulesOf(layer, world.size());
        sheet.shade = [colors, &world, lined = view.gridLines](Point cell) {
            return lined ? withGraticule(world, cell, colors(cell)) : colors(cell);
        };
    } else {
        // Blank, but it spares the engine from asking for millions of numbers that are too small to draw.
        sheet.shade = [](Point /*cell*/) { return Color::None; };
    }

    constexpr int pixel = 4;
    const int side = layer == Layer::Height ? 38 : 22;
    sheet.layout.columns = roomy ? side : pixel;
    sheet.layout.rows = roomy ? side : pixel;
    sheet.layout.fit = view.colors ? Fit::Whole : Fit::None;
    sheet.layout.gridLines = view.gridLines ? GridLines::Everywhere : GridLines::Unfilled;
    return sheet;
}

std::vector<LegendEntry> legendOf(Layer layer) {
    const std::vector<ColorRule> rules = rulesOf(layer, {1, 1});
    std::vector<LegendEntry> entries;
    const auto add = [&](int number, std::string label) {
        entries.push_back({number, std::move(label), firstMatch(rules, {}, number)->fillFor(number)});
    };
    const auto addSteps = [&](std::initializer_list<int> numbers, std::string_view unit) {
        for (const int number : numbers) {
            add(number, fmt::format("{} {}", number, unit));
        }
    };
    if (layer == Layer::Terrain) {
        for (int number = 0; number <= riverNumber; ++number) {
            add(number, capitalized(terrainLabel(number)));
        }
    } else if (layer == Layer::River) {
        for (const Flow flow : flows) {
            add(static_cast<int>(flow), std::string(nameOf(flow)));
        }
    } else if (layer == Layer::Height) {
        for (const ColorRule& band : rules) {
            const bool isTop = &band == &rules.back();
            add(static_cast<int>(band.high.value), isTop ? "higher" : fmt::format("to {} m", band.high.value));
        }
    } else if (layer == Layer::Temperature) {
        addSteps({-20, -15, -10, -5, 0, 5, 10, 15, 20, 25, 30, 35}, "°C");
    } else {
        addSteps({0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100}, "%");
    }
    return entries;
}

} // namespace map
