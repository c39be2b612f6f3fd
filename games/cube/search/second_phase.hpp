#pragma once

#include "cube/search/packed_order.hpp"
#include "cube/search/quest.hpp"
#include "cube/search/tables.hpp"

namespace cube::search {

/// A cube in the subgroup, as its three orders.
struct Arrangement {
    std::uint16_t corners;
    std::uint16_t edges;
    std::uint16_t slice;

    static Arrangement of(std::uint16_t cornerOrder, PackedOrder edges) {
        return {cornerOrder, static_cast<std::uint16_t>(rankOf<8>(edges)),
                static_cast<std::uint16_t>(rankOf<4>(edges >> 32))};
    }
};

/// Solves cubes of the subgroup without leaving it.
class SecondPhase {
public:
    /// A cube that may be near enough to solved, and its position in the list that it came from.
    struct Hopeful {
        std::uint32_t cornerEdgeIndex;
        std::uint32_t position;
    };

    SecondPhase(const Tables& tables, Quest& quest) : tables_(tables), quest_(quest) {}

    /// The cubes that the tables do not put beyond `limit` turns, in order. `room` has an element for each cube.
    std::span<Hopeful> sift(std::span<const Arrangement> cubes, int limit, std::span<Hopeful> room) const;

    /// The shortest solution that begins with one of `firstTurns`, if there is one of at most `limit` turns.
    std::optional<Turns> solve(Arrangement cube, TurnSet firstTurns, int limit);

private:
    bool search(Arrangement cube, TurnSet turns, int turnsLeft);

    const Coordinates& coordinates_ = coordinates();
    Space<Coordinate> cornerEdge_ = cornerEdgeSpace();
    Space<Coordinate> cornerSlice_ = cornerSliceSpace();
    Tables tables_;
    Quest& quest_;
    /// Gathered last turn first, as a successful search returns.
    Turns solution_;
};

} // namespace cube::search
