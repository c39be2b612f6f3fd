#include "map/generator/generator.hpp"

#include "map/generator/stages.hpp"

namespace map {
namespace {

constexpr Stage coasts{"Coasts", "Shallow water and beaches line the land", lineCoasts};
constexpr Stage poles{"Poles", "It is colder away from the equator, and the poles freeze", freezePoles};
constexpr Stage climate{"Climate", "Latitude and wind make desert, jungle and tundra", setClimate};
constexpr Stage rivers{"Rivers", "Rain runs downhill, merges, fills lakes and finds the sea", runRivers};

constexpr std::array plateStages{
    Stage{"Continents", "Plates and noise lift land out of the sea", raiseContinents},
    coasts,
    poles,
    Stage{"Mountains", "Ranges and hills fold up where plates collide", foldMountains},
    climate,
    Stage{"Forests", "Trees take the damp, cool grassland", plantForests},
    rivers,
};

constexpr std::array classicStages{
    Stage{"Continents", "Ragged circles of spokes overlap at random", drawContinents},
    Stage{"Islands", "An island is a single circle", drawIslands},
    Stage{"Trimming", "Each cell looks at its neighbours, and follows them", trimEdges},
    coasts,
    poles,
    Stage{"Dots", "Mountains begin as dots scattered on grass", scatterMountains},
    Stage{"Joining", "Dots that are one cell apart are joined", joinMountains},
    Stage{"Ranges", "The mountains grow, and lone ones are removed", growMountains},
    Stage{"Forests", "Forests are scattered, joined and grown in the same way", growForests},
    Stage{"Heights", "The ranges rise, with hills round them", raiseRanges},
    climate,
    rivers,
};

} // namespace

std::span<const Stage> stagesOf(Style style) {
    return style == Style::Classic ? std::span<const Stage>(classicStages) : plateStages;
}

int stageCount(const Recipe& recipe) {
    const auto all = static_cast<int>(stagesOf(recipe.style).size());
    return recipe.stage == 0 ? all : std::min(recipe.stage, all);
}

World generate(const Recipe& recipe, cellcade::Task& task) {
    Draft draft(recipe, task);
    const int count = stageCount(recipe);
    for (int index = 0; index < count; ++index) {
        const Stage& stage = stagesOf(recipe.style)[index];
        task.progress(static_cast<double>(index) / count, stage.name);
        stage.run(draft);
    }
    return World(draft);
}

} // namespace map
