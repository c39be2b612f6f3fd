#pragma once

#include "cube/search/coordinates.hpp"

#include <span>

namespace cube::search {

/// The most cubes that a search handles at once. Asking for all their table entries before reading any hides the wait
/// for memory, which would otherwise be most of the time.
inline constexpr int batchSize = 128;

/// Which turns can begin a way to solve a pair?
struct Question {
    Pair pair;
    /// The turns to consider. The guide takes out those that it knows to be too slow.
    TurnSet turns;
    /// If asked to, the guide adds those of `turns` that may arrive with a turn to spare.
    TurnSet early;
};

enum class Early : bool { Ignore, Find };

/// Steers a search towards solving the pairs of one Space. It may keep a turn that leads nowhere, but never drops one
/// that arrives in time. Safe on any thread.
class Guide {
public:
    virtual ~Guide() = default;

    /// No way is shorter than this.
    virtual int distance(Pair pair) const = 0;
    /// Answers up to `batchSize` questions about ways of at most `turnsLeft` turns, the first included.
    virtual void answer(std::span<Question> questions, int turnsLeft, Early early) const = 0;
};

} // namespace cube::search
