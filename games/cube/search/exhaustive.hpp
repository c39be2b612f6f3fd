#pragma once

#include "cube/search/walk.hpp"

namespace cube::search {

/// Tries every sequence of one length, which is how a solution is proved the shortest. The subgroup can be stood on any
/// of the cube's three axes, and a solution leads into all three, so a turn must satisfy the guide three times over.
class Exhaustive {
public:
    /// The cube's coset under each Symmetry::tilt.
    using Node = std::array<Coset, 3>;

    Exhaustive(const Cubies& cube, const Guide& guide, Quest& quest);

    /// Offers a solution of the quest's `shortest` length, or else rules that length out.
    void searchNextLength();

    void choose(const Batch<Node>& batch, int turnsLeft, std::span<TurnSet> turns) const;
    Node child(const Node& node, Turn turn) const;
    void arrive(const Batch<Node>& leaves);

private:
    double fractionBefore(const Batch<Node>& batch) const;

    const Coordinates& coordinates_ = coordinates();
    Cubies cube_;
    const Guide& guide_;
    Quest& quest_;
    Node root_;
    TurnSet firstTurns_ = allTurns;
};

} // namespace cube::search
