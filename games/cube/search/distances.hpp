#pragma once

#include "cube/search/coordinates.hpp"
#include "cube/search/pages.hpp"

#include <functional>

namespace cube::search {

/// The pairs of two coordinates, numbered so that images share a number: a row for each class of the first, and a
/// column for each value of the second.
template <class Columns>
struct Space {
    const ReducedCoordinate& rows;
    const Columns& columns;
    TurnSet turns;

    std::size_t size() const { return static_cast<std::size_t>(rows.classCount()) * columns.count(); }

    std::uint32_t indexOf(Pair pair) const {
        const auto [row, symmetry] = rows.member(pair.first);
        return row * columns.count() + columns.image(pair.second, symmetry);
    }

    Pair turned(Pair pair, Turn turn) const {
        return {rows.turned(pair.first, turn), columns.turned(pair.second, turn)};
    }
};

inline Space<FlipSlice> cosetSpace() {
    return {coordinates().twists, coordinates().flipSlice, allTurns};
}

inline Space<Coordinate> cornerEdgeSpace() {
    return {coordinates().cornerOrder, coordinates().edgeOrder, subgroupTurns};
}

inline Space<Coordinate> cornerSliceSpace() {
    return {coordinates().cornerOrder, coordinates().sliceOrder, subgroupTurns};
}

/// A view of how many turns each index of a Space is from solved. All that lie at the horizon or beyond count as being
/// at it. An entry is four bits, the even index lower, and holds how far inside the horizon it lies.
struct Distances {
    std::span<const std::byte> bytes;
    int horizon;

    int operator[](std::uint32_t index) const {
        return horizon - (std::to_integer<int>(bytes[index / 2]) >> (index % 2 * 4) & 15);
    }

    void prefetch(std::uint32_t index) const { __builtin_prefetch(&bytes[index / 2]); }
};

/// Calls `fill(row)` for each of `rowCount` rows, on any threads, to find the entries at `distance`.
using RowRunner = std::function<void(int distance, int rowCount, const std::function<void(int)>& fill)>;

void runRowsInTurn(int distance, int rowCount, const std::function<void(int)>& fill);

/// Distances with the memory that holds them, found by a breadth-first search. `horizon` is at most 15.
class DistanceTable {
public:
    template <class Columns>
    DistanceTable(const Space<Columns>& space, int horizon, const RowRunner& runRows = runRowsInTurn);

    Distances distances() const { return {pages_.bytes(), horizon_}; }

private:
    Pages pages_;
    int horizon_;
};

} // namespace cube::search
