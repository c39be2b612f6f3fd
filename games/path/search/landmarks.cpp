#include "path/search/landmarks.hpp"

#include "path/search/step_map.hpp"

#include <algorithm>

namespace path {

Landmarks::Landmarks(const Weights& weights, const JumpMap& map, Metric metric, Point first, const Cancelled& cancelled)
    : metric_(metric), corners_(map.cornerCount()) {
    const StepMap steps = allowedSteps(weights, Moves::Eight);
    const Plan flood{Method::Dijkstra, Heuristic::Zero, {metric, Moves::Eight}};
    BestFirst search(weights.size().area(), metric.diagonal);
    Unwatched unwatched;
    Point place = first;
    for (std::size_t landmark = 0; landmark < count; ++landmark) {
        places_[landmark] = map.crossAt(place);
        StepSpace space(weights, steps, false, flood, {place, place});
        space.end = StepSpace::nowhere;
        search.search(space, flood.method, unwatched, cancelled);

        // The next is the corner that is farthest from all so far.
        Cost farthest = 0;
        for (Node corner = 0; corner < map.cornerCount(); ++corner) {
            Distances& distances = corners_[corner];
            distances[landmark] = search.costOf(space.nodeOf(map.corner(corner)));
            const Cost nearest = *std::min_element(distances.begin(), distances.begin() + landmark + 1);
            if (nearest > farthest && nearest != unreached) {
                farthest = nearest;
                place = map.corner(corner);
            }
        }
    }
}

std::optional<Landmarks::Distances> Landmarks::distancesTo(const JumpMap& map, Point cell,
                                                           std::span<const Jump> jumps) const {
    // The best path from the cell to a landmark is a single leg, or starts with one of the jumps.
    Distances distances{};
    for (std::size_t landmark = 0; landmark < count; ++landmark) {
        const JumpMap::Cross& place = places_[landmark];
        distances[landmark] = map.sees(cell, place) ? metric_.between(cell, place.centre) : unreached;
    }
    for (const Jump& jump : jumps) {
        const Cost leg = metric_.between(cell, jump.cell());
        for (std::size_t landmark = 0; landmark < count; ++landmark) {
            distances[landmark] = std::min(distances[landmark], leg + corners_[jump.corner][landmark]);
        }
    }
    return distances.front() == unreached ? std::nullopt : std::optional(distances);
}

} // namespace path
