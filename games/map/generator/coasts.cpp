#include "map/generator/noise.hpp"
#include "map/generator/stages.hpp"

namespace map {
namespace {

constexpr int shelfDepth = 200;
constexpr float freezing = -11;

void makeLake(Draft& draft, const std::vector<Point>& cells) {
    for (const Point cell : cells) {
        draft.terrain[cell] = Terrain::Lake;
        draft.height[cell] = 0;
    }
}

/// Water that land encloses is a lake, unless it is large enough to be a sea.
void findLakes(Draft& draft) {
    enum class Seen : std::uint8_t { No, Now, Before };
    const Surface& surface = draft.surface;
    const std::size_t smallestSea = std::max<std::size_t>(4, surface.size.area() / 400);
    Grid<Seen> seen(surface.size, Seen::No);
    std::vector<Point> body;
    const auto explore = [&](Point start) {
        body = {start};
        seen[start] = Seen::Now;
        bool isOpen = false;
        for (std::size_t next = 0; next < body.size() && !isOpen; ++next) {
            for (const Point side : sides) {
                const Point cell = surface.at(body[next] + side);
                // A lake is always explored whole, so water that was seen before is sea.
                isOpen = isOpen || seen[cell] == Seen::Before || body.size() >= smallestSea;
                if (seen[cell] == Seen::No && draft.height[cell] < 0) {
                    seen[cell] = Seen::Now;
                    body.push_back(cell);
                }
            }
        }
        for (const Point cell : body) {
            seen[cell] = Seen::Before;
        }
        if (!isOpen) {
            makeLake(draft, body);
        }
    };
    for (int y = 0; y < surface.size.height; ++y) {
        for (int x = 0; x < surface.size.width; ++x) {
            // Only water that goes right round the world has no shore to its east or west.
            const auto isLand = [&](int column) { return draft.height[{surface.column(column), y}] > 0; };
            if (draft.height[{x, y}] < 0 && (isLand(x - 1) || isLand(x + 1)) && seen[{x, y}] == Seen::No) {
                explore({x, y});
            }
        }
    }
}

void replaceLoneShallows(Draft& draft, Terrain replacement) {
    const auto isShallow = [&](Point cell) { return draft.terrain[cell] == Terrain::Shallows; };
    for (int y = 0; y < draft.recipe.height; ++y) {
        for (int x = 0; x < draft.recipe.width; ++x) {
            if (isShallow({x, y}) && countAround(draft.surface, {x, y}, sides, isShallow) == 0) {
                draft.terrain[{x, y}] = replacement;
            }
        }
    }
}

} // namespace

void lineCoasts(Draft& draft) {
    findLakes(draft);
    const auto isLand = [&](Point cell) { return draft.height[cell] > 0; };
    const auto isAtSea = [&](Point cell) { return draft.height[cell] < 0; };
    draft.eachCell([&](Point cell) {
        if (isLand(cell) && countAround(draft.surface, cell, sides, isAtSea) > 0) {
            draft.terrain[cell] = Terrain::Beach;
        } else if (isAtSea(cell) && (draft.height[cell] > -shelfDepth ||
                                     countAround(draft.surface, cell, sidesAndCorners, isLand) > 0)) {
            draft.terrain[cell] = Terrain::Shallows;
        }
    });
    replaceLoneShallows(draft, Terrain::Ocean);
}

void freezePoles(Draft& draft) {
    Random random = draft.random(Purpose::Poles);
    Noise weather(draft.surface, random, 7, 0.62F);
    draft.eachRow([&, weather](int y) mutable {
        const float latitude = draft.surface.latitude(y);
        const float usual = 29 + draft.recipe.warmth - 50 * latitude * latitude;
        const bool isPole = y == 0 || y == draft.recipe.height - 1;
        const std::span<const float> swing = weather.row(y);
        for (int x = 0; x < draft.recipe.width; ++x) {
            const float degrees = usual + (4 + 6 * latitude) * swing[x];
            draft.temperature[{x, y}] = static_cast<std::int16_t>(std::floor(degrees));
            // Land freezes sooner than the sea does.
            if (isPole || degrees < freezing + (draft.height[{x, y}] < 0 ? 0 : 3)) {
                draft.terrain[{x, y}] = Terrain::Ice;
            }
        }
    });
    replaceLoneShallows(draft, Terrain::Ice);
}

} // namespace map
