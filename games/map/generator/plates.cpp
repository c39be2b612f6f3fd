#include "map/generator/noise.hpp"
#include "map/generator/stages.hpp"
#include "map/generator/tectonics.hpp"

namespace map {
namespace {

struct Preset {
    int fewestContinents;
    int mostContinents;
    /// Of the noise that shapes the coasts.
    float frequency;
    float strength;
};

Preset presetOf(Style style) {
    if (style == Style::Archipelago) {
        return {24, 32, 10, 1.6F};
    }
    return style == Style::Pangaea ? Preset{1, 1, 4.5F, 0.75F} : Preset{3, 6, 5.5F, 1.15F};
}

/// Keeps most land off the poles, and off edges that do not join.
float sinking(const Surface& surface, Point cell) {
    const float polar = smoothStep(0.62F, 1.1F, surface.latitude(cell.y));
    if (surface.wrapsX()) {
        return polar;
    }
    return polar + 1 - smoothStep(0, 0.06F * surface.size.width, std::min(cell.x, surface.size.width - 1 - cell.x));
}

/// Plains that rise from the shore; a shelf, then a slope to the deep.
std::int16_t metresOf(float aboveSea) {
    const float away = std::abs(aboveSea) / (std::abs(aboveSea) + 0.5F);
    return static_cast<std::int16_t>(aboveSea > 0 ? 1 + 900 * away : -1 - 7500 * away * away);
}

} // namespace

void raiseContinents(Draft& draft) {
    const Surface& surface = draft.surface;
    const Preset preset = presetOf(draft.recipe.style);
    Random random = draft.random(Purpose::Land);
    const Tectonics tectonics = driftPlates(surface, random.between(preset.fewestContinents, preset.mostContinents),
                                            draft.random(Purpose::Plates));
    Noise bendX(surface, random, 3.2F, 0.52F);
    Noise bendY(surface, random, 3.2F, 0.52F);
    Noise coasts(surface, random, preset.frequency, 0.62F);
    Noise volcanoes(surface, random, 24, 0.5F);
    const float bend = 0.23F * surface.span();

    Grid<float> elevation(surface.size);
    draft.strain = Grid<float>(surface.size);
    draft.eachRow([&, bendX, bendY, coasts, volcanoes](int y) mutable {
        const std::span<const float> east = bendX.row(y);
        const std::span<const float> south = bendY.row(y);
        const std::span<const float> rough = coasts.row(y);
        const std::span<const float> peaks = volcanoes.row(y);
        for (int x = 0; x < surface.size.width; ++x) {
            const float fromX = x + bend * east[x];
            const float fromY = y + bend * south[x];
            const float strain = draft.strain[{x, y}] = tectonics.strain.at(fromX, fromY);
            const float crust = tectonics.crust.at(fromX, fromY) + preset.strength * rough[x];
            // Where the crust is thin, strain lifts arcs of islands.
            const float arcs = std::min(strain, 0.8F) * (0.3F + 1.7F * peaks[x]) * smoothStep(0.6F, -0.2F, crust);
            elevation[{x, y}] = crust + 0.15F * strain + arcs - sinking(surface, {x, y});
        }
    });

    const float seaLevel =
        Ranking(surface.size, [&](Point cell) { return elevation[cell]; }).exceededBy(draft.recipe.land / 100.0F);
    draft.eachCell([&](Point cell) {
        draft.height[cell] = metresOf(elevation[cell] - seaLevel);
        draft.terrain[cell] = draft.height[cell] > 0 ? Terrain::Grass : Terrain::Ocean;
    });
}

void foldMountains(Draft& draft) {
    const Surface& surface = draft.surface;
    Random random = draft.random(Purpose::Mountains);
    Noise crests(surface, random, 13, 0.58F);
    Noise uplands(surface, random, 8, 0.62F);

    Grid<float> uplift = std::move(draft.strain);
    draft.eachRow([&, crests, uplands](int y) mutable {
        const std::span<const float> crest = crests.row(y);
        const std::span<const float> upland = uplands.row(y);
        for (int x = 0; x < surface.size.width; ++x) {
            const float ridge = std::max(0.0F, 1 - 2.2F * std::abs(crest[x]));
            const float old = smoothStep(-0.1F, 0.6F, upland[x]);
            const float inland = smoothStep(-30, 190, draft.height[{x, y}]);
            uplift[{x, y}] = inland * (uplift[{x, y}] + 0.5F * old + 0.05F) * (0.4F + 0.6F * ridge * ridge);
        }
    });

    Ranking ranking(surface.size,
                    [&](Point cell) { return draft.height[cell] > 0 ? std::optional(uplift[cell]) : std::nullopt; });
    const float amount = draft.recipe.mountains / 100.0F;
    const float mountains = ranking.exceededBy(0.08F * amount);
    const float hills = ranking.exceededBy(0.03F + 0.15F * amount);
    const float treeLine = std::max(1e-3F, ranking.exceededBy(0.005F + 0.075F * amount));
    draft.eachCell([&](Point cell) {
        if (draft.height[cell] > 0) {
            const float lift = uplift[cell] / treeLine;
            draft.height[cell] += static_cast<std::int16_t>(7000 * lift * lift / (lift * lift + 3.5F));
        }
        if (draft.terrain[cell] == Terrain::Grass && uplift[cell] > hills) {
            draft.terrain[cell] = uplift[cell] > mountains ? Terrain::Mountain : Terrain::Hills;
        }
    });
}

} // namespace map
