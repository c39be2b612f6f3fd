#include "map/generator/circles.hpp"
#include "map/generator/field.hpp"
#include "map/generator/noise.hpp"
#include "map/generator/stages.hpp"

namespace map {
namespace {

/// The dots of a world of the default size.
constexpr int mountainDots = 130;
constexpr int forestDots = 260;

int growthRounds(const Draft& draft) {
    return std::max(1, static_cast<int>(std::lround(classicScale(draft.surface))));
}

/// Only grass gives way.
bool plant(Draft& draft, Point place, Terrain kind) {
    const Point cell = draft.surface.at(place);
    if (draft.terrain[cell] != Terrain::Grass) {
        return false;
    }
    draft.terrain[cell] = kind;
    draft.dots.push_back(cell);
    return true;
}

/// Most dots fall near the one before, or too few would be close enough to join.
void scatter(Draft& draft, Terrain kind, double usualCount, Random random) {
    const Size size = draft.surface.size;
    const double area = static_cast<double>(size.area()) / static_cast<double>(Recipe{}.surface().size.area());
    const auto count = static_cast<std::size_t>(std::ceil(usualCount * area / growthRounds(draft)));
    draft.dots.clear();
    for (std::size_t attempt = 0; attempt < 100 * count && draft.dots.size() < count; ++attempt) {
        Point place{random.below(size.width), random.below(size.height)};
        const int heading = random.below(8);
        for (int left = random.between(1, 24 * growthRounds(draft));
             left > 0 && draft.dots.size() < count && plant(draft, place, kind); --left) {
            place = place + sidesAndCorners[(heading + random.between(7, 9)) % 8] * 2;
        }
    }
}

void join(Draft& draft, Terrain kind) {
    std::vector<Point> gaps;
    for (const Point dot : draft.dots) {
        for (const Point side : sidesAndCorners) {
            if (draft.terrain[draft.surface.at(dot + side * 2)] == kind) {
                gaps.push_back(dot + side);
            }
        }
    }
    for (const Point gap : gaps) {
        plant(draft, gap, kind);
    }
}

void grow(Draft& draft, Terrain kind, int rounds, Random random) {
    for (int round = 0; round < rounds; ++round) {
        for (const Point dot : std::vector(draft.dots)) {
            for (const Point side : sides) {
                if (random.below(5) < 3) {
                    plant(draft, dot + side, kind);
                }
            }
        }
    }
    const auto isKind = [&](Point cell) { return draft.terrain[cell] == kind; };
    for (const Point dot : draft.dots) {
        if (countAround(draft.surface, dot, sidesAndCorners, isKind) == 0) {
            draft.terrain[dot] = Terrain::Grass;
        }
    }
}

} // namespace

void scatterMountains(Draft& draft) {
    scatter(draft, Terrain::Mountain, mountainDots * draft.recipe.mountains / 100.0, draft.random(Purpose::Mountains));
}

void joinMountains(Draft& draft) {
    join(draft, Terrain::Mountain);
}

void growMountains(Draft& draft) {
    grow(draft, Terrain::Mountain, growthRounds(draft), draft.random(Purpose::Mountains));
}

void growForests(Draft& draft) {
    scatter(draft, Terrain::Forest, forestDots * draft.recipe.forests / 100.0, draft.random(Purpose::Forests));
    join(draft, Terrain::Forest);
    grow(draft, Terrain::Forest, 3 * growthRounds(draft), draft.random(Purpose::Forests));
}

void raiseRanges(Draft& draft) {
    Field ranges(draft.surface, draft.surface.span() / classicScale(draft.surface));
    ranges.assign([&](Point point) { return draft.terrain[ranges.cellOf(point)] == Terrain::Mountain ? 1.0F : 0.0F; });
    ranges.blur(1);
    Random random = draft.random(Purpose::Hills);
    Noise bumps(draft.surface, random, 16 * classicScale(draft.surface), 0.7F);
    draft.eachRow([&, bumps](int y) mutable {
        const std::span<const float> bump = bumps.row(y);
        for (int x = 0; x < draft.recipe.width; ++x) {
            Terrain& terrain = draft.terrain[{x, y}];
            const float rough = std::clamp(bump[x], -0.7F, 0.7F);
            const float lift = std::max(0.0F, ranges.at(x, y)) * (1 + rough) + 0.5F * std::max(0.0F, rough - 0.25F);
            if (draft.height[{x, y}] > 0 && terrain != Terrain::Beach) {
                draft.height[{x, y}] += static_cast<std::int16_t>(3600 * lift);
            }
            if ((terrain == Terrain::Grass || terrain == Terrain::Forest) && lift > 0.08F) {
                terrain = Terrain::Hills;
            }
        }
    });
}

} // namespace map
