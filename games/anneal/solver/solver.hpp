#pragma once

#include "cities.hpp"

#include <functional>

namespace anneal {

struct Solution {
    Length length = 0;
    /// Indices into the cities, starting with 0.
    std::vector<int> order;
};

/// Anneals with large steps: each move is a double bridge, repaired by 3-opt until no neighbouring exchange helps, and
/// then taken or undone as a whole.
///
/// `progress` is told how many moves have been tried, every millisecond or so. It says how much of the run has passed,
/// which sets the temperature. At 1 the run ends, with the best tour seen.
Solution solve(const Cities& cities, std::uint64_t seed, const std::function<double(std::int64_t moves)>& progress);

} // namespace anneal
