#include "map/generator/tectonics.hpp"

#include <numbers>

namespace map {
namespace {

constexpr float fieldSpan = 90;
constexpr int plateCount = 26;

/// A place or a direction, in spans of the world.
struct Vector {
    float x = 0;
    float y = 0;

    float length() const { return std::sqrt(x * x + y * y); }
};

class Plane {
public:
    explicit Plane(const Surface& world)
        : world_(world), extent_{world.size.width / world.span(), world.size.height / world.span()} {}

    /// `across` and `down` are shares of the width and height.
    Vector place(double across, double down) const {
        return {static_cast<float>(across * extent_.x), static_cast<float>(down * extent_.y)};
    }

    Vector placeOf(Point point, const Field& field) const {
        return place((point.x + 0.5) / field.surface().size.width, (point.y + 0.5) / field.surface().size.height);
    }

    /// The shortest way, which may cross a joined edge.
    Vector between(Vector from, Vector to) const {
        const auto shortest = [](float gap, float extent, bool wraps) {
            return wraps && std::abs(gap) > extent / 2 ? gap - std::copysign(extent, gap) : gap;
        };
        return {shortest(to.x - from.x, extent_.x, world_.wrapsX()),
                shortest(to.y - from.y, extent_.y, world_.wrapsY())};
    }

    /// Places that keep apart, each the loneliest of a few tries, and `margin` of the height clear of the poles.
    std::vector<Vector> spread(int count, double margin, Random& random) const {
        std::vector<Vector> places;
        while (std::ssize(places) < count) {
            Vector best;
            float bestGap = -1;
            for (int attempt = 0; attempt < 3; ++attempt) {
                const double across = random.fraction();
                const Vector tried = place(across, margin + random.fraction() * (1 - 2 * margin));
                float gap = 1e9;
                for (const Vector other : places) {
                    gap = std::min(gap, between(tried, other).length());
                }
                best = gap > bestGap ? tried : best;
                bestGap = std::max(bestGap, gap);
            }
            places.push_back(best);
        }
        return places;
    }

    /// How far a place is from the east and west edges, where land would be cut in two.
    float clearance(Vector where) const { return std::min(where.x, extent_.x - where.x); }

private:
    Surface world_;
    Vector extent_;
};

struct Plate {
    Vector centre;
    Vector drift;
    float thickness;
};

std::vector<Plate> makePlates(const Plane& plane, Random& random) {
    std::vector<Plate> plates;
    for (const Vector centre : plane.spread(plateCount, 0, random)) {
        const auto heading = static_cast<float>(random.fraction() * 2 * std::numbers::pi);
        plates.push_back({centre, {std::cos(heading), std::sin(heading)}, static_cast<float>(random.fraction() - 0.5)});
    }
    return plates;
}

struct Rock {
    float thickness = 0;
    float strain = 0;
};

/// Every plate that is nearly the nearest has a share in a place, so that nothing jumps at an edge or a corner.
Rock rockAt(Vector place, const std::vector<Plate>& plates, const Plane& plane) {
    constexpr float edgeWidth = 0.1F;
    std::array<float, plateCount> shares{};
    std::ranges::transform(plates, shares.begin(),
                           [&](const Plate& plate) { return plane.between(place, plate.centre).length(); });
    const float nearest = std::ranges::min(shares);
    float total = 0;
    for (float& share : shares) {
        share = std::max(0.0F, 1 - (share - nearest) / edgeWidth);
        share *= share;
        total += share;
    }
    Rock rock;
    for (int one = 0; one < plateCount; ++one) {
        rock.thickness += shares[one] / total * plates[one].thickness;
        for (int other = 0; other < one && shares[one] > 0; ++other) {
            if (shares[other] > 0) {
                const Vector gap = plane.between(plates[one].centre, plates[other].centre);
                const float closing = ((plates[one].drift.x - plates[other].drift.x) * gap.x +
                                       (plates[one].drift.y - plates[other].drift.y) * gap.y) /
                                      (gap.length() + 1e-6F);
                const float meeting = 4 * shares[one] * shares[other] / (total * total);
                rock.strain += meeting * meeting * smoothStep(-0.6F, 1.0F, closing);
            }
        }
    }
    return rock;
}

/// High near a continent's heart, and low halfway to the next, where an ocean must run.
float heartland(Vector place, const std::vector<Vector>& hearts, const Plane& plane) {
    float nearest = 1e9;
    float second = 1e9;
    for (const Vector heart : hearts) {
        const float distance = plane.between(place, heart).length();
        second = std::min(second, std::max(nearest, distance));
        nearest = std::min(nearest, distance);
    }
    const float room = 1 / std::sqrt(static_cast<float>(hearts.size()));
    return 0.85F * smoothStep(0, 0.42F * room, second - nearest) - (hearts.size() == 1 ? 2.0F : 0.65F) * nearest / room;
}

} // namespace

Tectonics driftPlates(const Surface& world, int continents, Random random) {
    const Plane plane(world);
    const std::vector<Plate> plates = makePlates(plane, random);
    const std::vector<Vector> hearts =
        continents == 1 ? std::vector{plane.place(0.5, 0.5)} : plane.spread(continents, 0.24, random);

    Tectonics result{Field(world, fieldSpan), Field(world, fieldSpan)};
    result.crust.assign([&](Point point) {
        const Vector place = plane.placeOf(point, result.crust);
        const Rock rock = rockAt(place, plates, plane);
        result.strain[point] = rock.strain;
        const float edges = 1 - smoothStep(0, 0.13F, plane.clearance(place));
        return heartland(place, hearts, plane) + 0.6F * rock.thickness - 0.6F * edges;
    });
    return result;
}

} // namespace map
