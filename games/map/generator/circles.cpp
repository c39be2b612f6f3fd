#include "map/generator/circles.hpp"

#include "map/generator/field.hpp"
#include "map/generator/noise.hpp"
#include "map/generator/stages.hpp"

#include <numbers>

namespace map {
namespace {

constexpr int longestSpoke = 16;
/// The rest of the land is islands.
constexpr double continentalShare = 0.87;

/// Draws circles as land. On a large map a spoke is longer, and as much thicker.
class Compass {
public:
    Compass(Draft& draft, Purpose purpose)
        : draft_(&draft),
          random_(draft.random(purpose)),
          scale_(classicScale(draft.surface)),
          land_(std::ranges::count(draft.terrain.values(), Terrain::Grass)) {}

    Random& random() { return random_; }
    float radius() const { return longestSpoke * scale_; }
    double landShare() const { return static_cast<double>(land_) / static_cast<double>(draft_->surface.size.area()); }

    /// At sea if a few tries find any, and clear of the poles.
    Point openPlace() {
        const Size size = draft_->surface.size;
        const int margin = static_cast<int>(size.height * 0.2 * (1 - draft_->recipe.land / 90.0));
        Point place;
        for (int attempt = 0; attempt < 12; ++attempt) {
            place = {random_.below(size.width), random_.between(margin, size.height - 1 - margin)};
            const auto isLand = [&](Point side) {
                return draft_->terrain[draft_->surface.at(place + side * static_cast<int>(radius()))] == Terrain::Grass;
            };
            if (!isLand({}) && std::ranges::none_of(sidesAndCorners, isLand)) {
                break;
            }
        }
        return place;
    }

    void drawCircle(Point centre, int longest) {
        const int usual = draft_->recipe.spokes;
        const int spokes = random_.between(usual - usual / 6, usual + usual / 6);
        const int thickness = std::max(1, static_cast<int>(std::lround(scale_)));
        const double turn = random_.fraction();
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const double angle = 2 * std::numbers::pi * (spoke + turn) / spokes;
            const double east = std::cos(angle);
            const double south = std::sin(angle);
            const double length = random_.between(1, longest) * static_cast<double>(scale_);
            for (int step = 0; step <= 2 * length / thickness; ++step) {
                const double along = step * thickness / 2.0;
                const Point offset{static_cast<int>(std::lround(along * east)),
                                   static_cast<int>(std::lround(along * south))};
                dab(Range::at(centre + offset, {thickness, thickness}));
            }
        }
    }

private:
    void dab(Range range) {
        for (int y = range.y; y < range.bottom(); ++y) {
            for (int x = range.x; x < range.right(); ++x) {
                const Point cell = draft_->surface.at({x, y});
                if (draft_->surface.reaches({x, y}) && draft_->terrain[cell] != Terrain::Grass) {
                    draft_->terrain[cell] = Terrain::Grass;
                    draft_->height[cell] = 1;
                    ++land_;
                }
            }
        }
    }

    Draft* draft_;
    Random random_;
    float scale_;
    std::int64_t land_;
};

/// Turns each cell to land or sea by how many of its eight neighbours, `reach` cells away, are land.
void trim(Draft& draft, int reach, int toStay, int toRise) {
    const Grid<Terrain> before = draft.terrain;
    draft.eachCell([&](Point cell) {
        int land = 0;
        for (const Point side : sidesAndCorners) {
            land += static_cast<int>(before[draft.surface.at(cell + side * reach)] == Terrain::Grass);
        }
        const bool isLand = land >= (before[cell] == Terrain::Grass ? toStay : toRise);
        draft.terrain[cell] = isLand ? Terrain::Grass : Terrain::Ocean;
    });
}

/// Land rises, and the sea bed falls, with the distance from the coast.
void shapeGround(Draft& draft) {
    Field near(draft.surface, draft.surface.span() / classicScale(draft.surface));
    near.assign([&](Point point) { return draft.terrain[near.cellOf(point)] == Terrain::Grass ? 1.0F : 0.0F; });
    Field far = near;
    near.blur(2);
    far.blur(7);
    Random random = draft.random(Purpose::Heights);
    Noise bumps(draft.surface, random, 9 * classicScale(draft.surface), 0.6F);
    draft.eachRow([&, bumps](int y) mutable {
        const std::span<const float> bump = bumps.row(y);
        for (int x = 0; x < draft.recipe.width; ++x) {
            const float land = std::clamp(0.4F * near.at(x, y) + 0.6F * far.at(x, y), 0.0F, 1.0F);
            const float sea = 1 - smoothStep(-0.3F, 0.55F, land);
            const float rough = std::clamp(1 + bump[x], 0.1F, 2.0F);
            draft.height[{x, y}] =
                static_cast<std::int16_t>(draft.terrain[{x, y}] == Terrain::Grass ? 1 + 600 * land * land * rough
                                                                                  : -1 - 5500 * sea * sea * rough);
        }
    });
}

} // namespace

void drawContinents(Draft& draft) {
    Compass compass(draft, Purpose::Land);
    Random& random = compass.random();
    const double wanted = continentalShare * draft.recipe.land / 100;
    const int reach = static_cast<int>(compass.radius());
    while (compass.landShare() < wanted && !(random.oneIn(16) && draft.task->cancelled())) {
        std::vector<Point> centres{compass.openPlace()};
        const int circles = static_cast<int>(random.between(8, 26) * classicScale(draft.surface)) + 1;
        while (std::ssize(centres) <= circles && compass.landShare() < wanted) {
            compass.drawCircle(centres.back(), longestSpoke);
            // Growing from one of the latest circles makes a continent wander, instead of piling up.
            const Point from = centres[centres.size() - 1 - random.below(std::min<int>(centres.size(), 4))];
            centres.push_back(
                draft.surface.at(from + Point{random.between(-reach, reach), random.between(-reach, reach)}));
        }
    }
}

void drawIslands(Draft& draft) {
    Compass compass(draft, Purpose::Islands);
    while (compass.landShare() < draft.recipe.land / 100.0) {
        const Point centre = compass.openPlace();
        compass.drawCircle(centre, compass.random().between(3, longestSpoke * 2 / 3));
    }
}

void trimEdges(Draft& draft) {
    const int reach = std::max(1, static_cast<int>(std::lround(classicScale(draft.surface))));
    // So few spokes that they stand apart would be trimmed away altogether.
    const bool isWeb = draft.recipe.spokes < 25;
    trim(draft, reach, isWeb ? 2 : 3, isWeb ? 7 : 5);
    trim(draft, (reach + 1) / 2, isWeb ? 1 : 4, isWeb ? 7 : 5);
    trim(draft, 1, isWeb ? 1 : 3, isWeb ? 8 : 6);
    shapeGround(draft);
}

} // namespace map
