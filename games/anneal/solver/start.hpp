#pragma once

#include "cities.hpp"

namespace anneal {

struct Neighbour {
    int city;
    Length distance;
};

/// For each city, the few that a good tour is likely to join it to, nearest first.
using Neighbours = std::vector<std::vector<Neighbour>>;

/// The nearest cities, and the nearest in each quadrant, which link clusters to each other.
Neighbours findNeighbours(const Cities& cities);

/// A first tour: the shortest edges that fit, and then their pieces joined end to nearest end.
std::vector<int> greedyOrder(const Cities& cities, const Neighbours& neighbours);

} // namespace anneal
