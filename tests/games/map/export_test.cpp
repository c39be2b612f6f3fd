#include "map/export/export.hpp"
#include "map/export/tmx.hpp"
#include "support/catch.hpp"
#include "worlds.hpp"
#include "xlsx/unzip.hpp"

#include <cellcade/text.hpp>

#include <png.h>

using namespace map;
using cellcade::split;
using cellcade::splitLines;

namespace {

const World& sample() {
    static const World world = worldOf({.seed = 4, .width = 101, .height = 67, .land = 50});
    return world;
}

std::string bytesOf(const Export& file) {
    cellcade::core::LocalTask task(builtGame("map"), 1);
    return file.encode(sample(), task);
}

template <class Pixel>
Grid<Pixel> decoded(const std::string& bytes, png_uint_32 format) {
    png_image image{.version = PNG_IMAGE_VERSION};
    REQUIRE(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) != 0);
    REQUIRE(image.format == format);
    Grid<Pixel> pixels({static_cast<int>(image.width), static_cast<int>(image.height)});
    REQUIRE(png_image_finish_read(&image, nullptr, pixels.values().data(), 0, nullptr) != 0);
    return pixels;
}

/// Counts the fields that are not what `expected` gives.
template <class Expected>
int wrongFields(std::string_view csv, Expected expected) {
    const std::vector<std::string_view> lines = splitLines(csv);
    REQUIRE(std::ssize(lines) >= sample().size().height);
    return countCells(sample(), [&](Point cell) { return split(lines[cell.y], ',').at(cell.x) != expected(cell); });
}

} // namespace

TEST_CASE("CSV holds each layer, with no header") {
    const World& world = sample();
    CHECK(wrongFields(bytesOf({Format::Csv}), [&](Point cell) { return nameOf(world.terrain(cell)); }) == 0);
    CHECK(wrongFields(bytesOf({Format::Csv, Layer::River}), [&](Point cell) { return nameOf(world.river(cell)); }) ==
          0);
    CHECK(wrongFields(bytesOf({Format::Csv, Layer::Height}),
                      [&](Point cell) { return std::to_string(world.height(cell)); }) == 0);
}

TEST_CASE("the height PNG keeps every metre") {
    const auto pixels = decoded<std::uint16_t>(bytesOf({Format::Png, Layer::Height}), PNG_FORMAT_LINEAR_Y);
    REQUIRE(pixels.size() == sample().size());
    CHECK(countCells(sample(), [&](Point cell) { return pixels[cell] != 32'768 + 4 * sample().height(cell); }) == 0);
}

TEST_CASE("a flat picture has the legend's colours, at any scale") {
    const auto pixels = decoded<std::array<std::uint8_t, 3>>(bytesOf({.relief = false, .scale = 3}), PNG_FORMAT_RGB);
    REQUIRE(pixels.size() == Size{303, 201});
    CHECK(countCells(sample(), [&](Point cell) {
              const auto [red, green, blue] = pixels[cell * 3 + Point{2, 2}];
              return cellcade::rgb(red << 16 | green << 8 | blue) !=
                     terrainColor(numberAt(sample(), Layer::Terrain, cell));
          }) == 0);
}

TEST_CASE("xlsx has numbers, coloured by conditional formats alone") {
    const std::string file = bytesOf({Format::Xlsx});
    CHECK_THAT(unzip(file, "xl/worksheets/sheet1.xml"), mentions("<conditionalFormatting sqref=\"A1:CW67\">") &&
                                                            mentions("<formula>12</formula>") && mentions("<v>9</v>"));
    CHECK_THAT(unzip(file, "xl/styles.xml"), mentions("<fills count=\"2\">") && mentions("<dxfs count=\"13\">"));
    CHECK_THAT(unzip(bytesOf({Format::Xlsx, Layer::Moisture}), "xl/worksheets/sheet1.xml"), mentions("<colorScale>"));
}

TEST_CASE("TMX has the terrain, river tiles that meet, and its tile set") {
    const World& world = sample();
    const std::string xml = encodeTmx(world, "a&b.png");
    const std::string_view start = "<data encoding=\"csv\">\n";
    CHECK_THAT(xml, mentions("source=\"a&#38;b.png\""));
    CHECK(wrongFields(xml.substr(xml.find(start) + start.size()),
                      [&](Point cell) { return std::to_string(static_cast<int>(world.terrain(cell)) + 1); }) == 0);

    const auto rivers = splitLines(std::string_view(xml).substr(xml.rfind(start) + start.size()));
    const auto tiles = decoded<std::array<std::uint8_t, 4>>(encodeTileSet(), PNG_FORMAT_RGBA);
    const auto touches = [&](Point cell, Flow side) {
        const int tile = *cellcade::parseNumber<int>(split(rivers[cell.y], ',')[cell.x]) - 1;
        return tile >= 0 && tiles[Point{tile % 16 * 16 + 8, tile / 16 * 16 + 8} + stepOf(side) * 7][3] > 0;
    };
    CHECK(countCells(world, [&](Point cell) {
              const Flow flow = world.river(cell);
              const Point next = world.surface().at(cell + stepOf(flow));
              return flow != Flow::None &&
                     (!touches(cell, flow) || (world.river(next) != Flow::None && !touches(next, opposite(flow))));
          }) == 0);
    // The signature of every PNG, in base 64.
    CHECK_THAT(encodeTmx(world, ""), mentions("<data encoding=\"base64\">iVBORw0KGgo"));
}

TEST_CASE("what cannot be written is refused") {
    CHECK(formatOf("a.b/World.TMX") == Format::Tmx);
    CHECK_THROWS_WITH(formatOf("world.jpg"), mentions("must end in"));
    CHECK_THROWS_WITH(bytesOf({Format::Tmx, Layer::Height}), mentions("terrain and rivers"));
    CHECK_THROWS_WITH(Export{.scale = 3}.check({4096, 16}), mentions("limit of 8192"));
}
