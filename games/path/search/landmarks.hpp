#pragma once

#include "path/search/best_first.hpp"
#include "path/search/jump_map.hpp"

namespace path {

/// The true distances from a few far-flung cells to every corner. Two places are at least as far apart as their
/// distances from a landmark differ, which in a maze or among rooms is a far better estimate than the octile one.
class Landmarks {
public:
    static constexpr std::size_t count = 8;
    struct alignas(64) Distances : std::array<Cost, count> {};

    /// The landmarks lie in the region of `first`, which is one of them.
    Landmarks(const Weights& weights, const JumpMap& map, Metric metric, Point first, const Cancelled& cancelled);

    /// The distances to any cell, or none if it is in another region. `jumps` are all those from the cell.
    std::optional<Distances> distancesTo(const JumpMap& map, Point cell, std::span<const Jump> jumps) const;

    /// No path from the corner to the cell that has `distances` costs less.
    Cost bound(Node corner, const Distances& distances) const {
        Cost most = 0;
        for (std::size_t landmark = 0; landmark < count; ++landmark) {
            most = std::max(most, std::abs(corners_[corner][landmark] - distances[landmark]));
        }
        return most;
    }

private:
    Metric metric_;
    std::array<JumpMap::Cross, count> places_;
    std::vector<Distances> corners_;
};

} // namespace path
