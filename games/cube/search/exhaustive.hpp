#pragma once

#include "cube/search/probing_guide.hpp"
#include "cube/search/quest.hpp"

namespace cube::search {

/// Tries every sequence of one length, which is how a solution is proved the shortest. The subgroup can be stood on any
/// of the cube's three axes, and a solution leads into all three, so a turn must satisfy the guide three times over.
class Exhaustive {
public:
    Exhaustive(const Cubies& cube, const Guide& guide, Quest& quest);

    /// Offers the first solution of the quest's `shortest` length, or else rules that length out. A long search is
    /// spread over the task's threads.
    void searchNextLength();

private:
    struct NodeCounts {
        std::int64_t all = 0;
        /// Those that lie only a few turns above the leaves.
        std::int64_t low = 0;
    };
    class Branch;

    void searchBranches(const std::vector<Turns>& stems);

    Cubies cube_;
    const Guide& guide_;
    const ProbingGuide<Coordinate>* placeGuide_ = nullptr;
    Quest& quest_;
    TurnSet firstTurns_ = allTurns;
    NodeCounts counts_;
};

} // namespace cube::search
