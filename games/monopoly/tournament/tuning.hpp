#pragma once

#include "monopoly/tournament/tournament.hpp"

namespace monopoly {

/// Improves a personality's numbers by playing about `games` games: against each three of the classic personalities,
/// against three of each, and against three of itself as it stands. The same seed gives the same result.
Personality tune(cellcade::Task& task, const Personality& start, std::int64_t games, std::uint64_t seed);

} // namespace monopoly
