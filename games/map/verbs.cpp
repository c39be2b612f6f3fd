#include "map/verbs.hpp"

#include "map/export/export.hpp"
#include "map/export/tmx.hpp"
#include "map/generator/generator.hpp"

#include <cellcade/error.hpp>

namespace map {
namespace {

using namespace cellcade;
using Kind = Parameter::Kind;

/// --size stands for these two.
bool isSide(const Setting& setting) {
    return setting.option.key == "width" || setting.option.key == "height";
}

Recipe recipeOf(const Command& command) {
    Recipe recipe;
    parseSize(recipe, command.text("--size"));
    for (const Setting& setting : settings()) {
        if (!isSide(setting)) {
            setting.parse(recipe, command.text("--" + setting.option.key));
        }
    }
    if (command.given("--stage")) {
        recipe.stage = static_cast<int>(command.number("--stage"));
    }
    return recipe;
}

Exit generateFile(Command& command) {
    Recipe recipe = recipeOf(command);
    const std::string path = command.text("--output");
    const auto layer = std::ranges::find(layerNames, command.text("--layer")) - layerNames.begin();
    Export file{.format = path == "-" ? Format::Csv : formatOf(path),
                .layer = static_cast<Layer>(layer),
                .relief = !command.given("--flat"),
                .scale = static_cast<int>(command.number("--scale"))};
    file.check(recipe.surface().size);

    const std::unique_ptr<Output> output = command.create(path);
    std::unique_ptr<Output> tiles;
    if (file.format == Format::Tmx) {
        const std::string tilesPath = path.substr(0, path.rfind('.')) + "-tiles.png";
        file.tileSetFile = tilesPath.substr(tilesPath.rfind('/') + 1);
        tiles = command.create(tilesPath);
        tiles->write(encodeTileSet());
    }
    recipe.seed = command.seed();
    output->write(file.encode(generate(recipe, command), command));
    if (tiles) {
        tiles->commit();
    }
    output->commit();
    return Exit::Done;
}

double secondsFor(Size size, Task& task) {
    Recipe recipe{.width = size.width, .height = size.height};
    return secondsPerCall([&] {
        ++recipe.seed;
        Export().encode(generate(recipe, task), task);
    });
}

Benchmark timing(std::string name, Size size) {
    return {std::move(name), [size](Task& task) { return Measurement{1000 * secondsFor(size, task), "ms with PNG"}; }};
}

} // namespace

Verb generateVerb() {
    const Recipe usual;
    std::vector<Parameter> parameters{
        {.name = "--output", .help = "A .png, .csv, .xlsx or .tmx file, or - for CSV", .required = true},
        {.name = "--size",
         .help = fmt::format("WIDTHxHEIGHT, each from {} to {}", smallestSide, largestSide),
         .initial = fmt::format("{}x{}", usual.width, usual.height)},
        {.name = "--layer",
         .help = "What to write; height makes a 16-bit PNG",
         .initial = "terrain",
         .choices = {layerNames.begin(), layerNames.end()}},
    };
    for (const Setting& setting : settings()) {
        if (const Option& option = setting.option; !isSide(setting)) {
            const std::string bounds = option.choices.empty() ? ": " + option.allowed() : "";
            parameters.push_back({"--" + option.key, option.help + bounds, Kind::Text, option.initial, option.choices});
        }
    }
    parameters.push_back({"--stage", "Stop after this many stages", Kind::Number, "", {}, 1, 99});
    parameters.push_back({"--scale", "Pixels to a cell in a PNG", Kind::Number, "1", {}, 1, 64});
    parameters.push_back({"--flat", "Leave relief shading out of a PNG", Kind::Flag});
    return {.name = "generate",
            .summary = "Make a world and write it to a file",
            .example = "cellcade map generate --seed 7 --size 1024x640 --output world.png",
            .parameters = std::move(parameters),
            .seeded = true,
            .threaded = true,
            .run = generateFile};
}

std::vector<Benchmark> benchmarks() {
    const auto growth = [](Task& task) {
        const double small = secondsFor({1024, 1024}, task);
        return Measurement{secondsFor({4096, 4096}, task) / small, "times the time, for 16 times the cells"};
    };
    return {timing("map-default", Recipe{}.surface().size), timing("map-512", {512, 512}), {"map-growth", growth}};
}

} // namespace map
