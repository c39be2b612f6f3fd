#include "map/generator/field.hpp"
#include "map/generator/noise.hpp"
#include "map/generator/stages.hpp"

#include <numbers>

namespace map {
namespace {

constexpr int metresPerDegree = 190;

/// How damp a wind is that blows along the rows: it drinks at sea, dries over land, and sheds its rain as it climbs.
Field dampness(const Draft& draft, int direction) {
    Field field(draft.surface, 80);
    const Size size = field.surface().size;
    for (int y = 0; y < size.height; ++y) {
        float damp = 1;
        // A first lap tells what the wind brings round the joined edge.
        for (int step = draft.surface.wrapsX() ? 0 : size.width; step < 2 * size.width; ++step) {
            const Point point{direction > 0 ? step % size.width : size.width - 1 - step % size.width, y};
            const int height = draft.height[field.cellOf(point)];
            field[point] = damp;
            damp = height <= 0 ? damp + (1 - damp) * 0.25F : damp * (0.96F - height / 22'000.0F);
        }
    }
    field.blur(1);
    return field;
}

/// Wet at the equator, dry where the air sinks in the subtropics, wet again under the westerlies, dry at the poles.
float rainBelt(float latitude) {
    return std::cos(latitude * std::numbers::pi_v<float> / 0.31F) * (1 - 0.7F * latitude) - 0.3F * latitude;
}

void setMoisture(Draft& draft) {
    const Field westerlies = dampness(draft, 1);
    Field winds = dampness(draft, -1);
    winds.assign([&](Point point) {
        const float westerly = 0.15F + 0.7F * smoothStep(0.25F, 0.42F, winds.surface().latitude(point.y));
        return winds[point] + westerly * (westerlies[point] - winds[point]);
    });
    Random random = draft.random(Purpose::Climate);
    Noise weather(draft.surface, random, 6, 0.62F);
    Grid<float> rain(draft.surface.size);
    draft.eachRow([&, weather](int y) mutable {
        const float belt = rainBelt(draft.surface.latitude(y));
        const std::span<const float> swing = weather.row(y);
        for (int x = 0; x < draft.recipe.width; ++x) {
            rain[{x, y}] = 0.3F * belt + winds.at(x, y) + 0.65F * swing[x];
        }
    });

    // Measuring rain against the rest of this world's land gives every world both dry and wet country.
    Ranking ranking(draft.surface.size,
                    [&](Point cell) { return draft.height[cell] > 0 ? std::optional(rain[cell]) : std::nullopt; });
    const float dry = std::min(ranking.exceededBy(0.85F), 1.0F);
    const float wet = std::clamp(ranking.exceededBy(0.15F), dry + 0.01F, 3.0F);
    const float extra = 40 * std::log(draft.recipe.rainfall / 100.0F);
    draft.eachCell([&](Point cell) {
        const float usual = 22 + 56 * (rain[cell] - dry) / (wet - dry);
        draft.moisture[cell] = static_cast<std::uint8_t>(std::clamp(usual + extra, 0.0F, 100.0F));
    });
}

/// What becomes of grass or forest.
Terrain biome(Terrain terrain, int degrees, int moisture) {
    if (15 * degrees + moisture < (terrain == Terrain::Forest ? 20 : 80)) {
        return Terrain::Tundra;
    }
    if (degrees >= 10 && moisture < 4 + degrees) {
        return Terrain::Desert;
    }
    return degrees >= 18 && moisture + 4 * std::min(degrees, 27) > 170 ? Terrain::Jungle : terrain;
}

} // namespace

void setClimate(Draft& draft) {
    setMoisture(draft);
    draft.eachCell([&](Point cell) {
        draft.temperature[cell] -= std::max<int>(0, draft.height[cell]) / metresPerDegree;
        if (Terrain& terrain = draft.terrain[cell]; terrain == Terrain::Grass || terrain == Terrain::Forest) {
            terrain = biome(terrain, draft.temperature[cell], draft.moisture[cell]);
        }
    });
}

void plantForests(Draft& draft) {
    Random random = draft.random(Purpose::Forests);
    Noise groves(draft.surface, random, 16, 0.7F);
    Grid<std::int16_t> vigour(draft.surface.size);
    draft.eachRow([&, groves](int y) mutable {
        const std::span<const float> grove = groves.row(y);
        for (int x = 0; x < draft.recipe.width; ++x) {
            const float cold = 25 - draft.temperature[{x, y}];
            vigour[{x, y}] = static_cast<std::int16_t>(10 * (draft.moisture[{x, y}] + 1.1F * cold + 70 * grove[x]));
        }
    });
    const auto isOpen = [&](Point cell) { return draft.terrain[cell] == Terrain::Grass; };
    const float needed = Ranking(draft.surface.size, [&](Point cell) {
                             return isOpen(cell) ? std::optional<float>(vigour[cell]) : std::nullopt;
                         }).exceededBy(0.38F * draft.recipe.forests / 100);
    draft.eachCell([&](Point cell) {
        if (isOpen(cell) && vigour[cell] > needed) {
            draft.terrain[cell] = Terrain::Forest;
        }
    });
}

} // namespace map
