#pragma once

#include "cube/search/probing_guide.hpp"
#include "cube/search/walk.hpp"

namespace cube::search {

/// Tries every sequence of one length, which is how a solution is proved the shortest. The subgroup can be stood on any
/// of the cube's three axes, and a solution leads into all three, so a turn must satisfy the guide three times over.
class Exhaustive {
public:
    /// One pair for each Symmetry::tilt of the cube.
    using Axes = std::array<Pair, 3>;

    struct Node {
        Axes cosets;
        /// Kept up only while the place guide is in use.
        Axes places;
    };

    Exhaustive(const Cubies& cube, const Guide& guide, Quest& quest);

    /// Offers a solution of the quest's `shortest` length, or else rules that length out.
    void searchNextLength();

    void choose(const Batch<Node>& batch, int turnsLeft, std::span<TurnSet> turns);
    Node child(const Node& node, Turn turn) const;
    void arrive(const Batch<Node>& leaves);

private:
    double fractionBefore(const Batch<Node>& batch) const;

    Space<FlipSlice> cosets_ = cosetSpace();
    Cubies cube_;
    const Guide& guide_;
    const ProbingGuide<Coordinate>* placeGuide_ = nullptr;
    Quest& quest_;
    Node root_;
    TurnSet firstTurns_ = allTurns;
    std::int64_t nodes_ = 0;
    std::int64_t lowNodes_ = 0;
};

} // namespace cube::search
