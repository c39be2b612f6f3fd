#pragma once

#include "map/generator/field.hpp"

namespace map {

/// The broad shape of a world, before noise bends and roughens it.
struct Tectonics {
    /// About 1 in the heart of a continent and 0 in mid-ocean.
    Field crust;
    /// About 1 where two plates meet head on, and 0 away from their edges.
    Field strain;
};

/// `continents` is how many masses of land to keep apart.
Tectonics driftPlates(const Surface& world, int continents, Random random);

} // namespace map
