#pragma once

#include "cube/search/second_phase.hpp"
#include "cube/search/walk.hpp"

namespace cube::search {

/// Finds short solutions of the form `opening, middle, ending`, where the middle is a run of subgroup turns. With the
/// ending moved to the front of the scramble, the opening is any way into the subgroup, and the middle solves what is
/// left. The fewer turns lie outside the middle, the better a try's chance, so they are tried in that order.
class TwoPhase {
public:
    struct Node {
        Coset coset;
        PackedOrder edges;
        std::uint16_t corners;
    };

    TwoPhase(const Cubies& cube, const Tables& tables, Quest& quest);

    /// Offers ever shorter solutions whose opening and ending have `outerLength` turns between them. Call it
    /// with 0, 1, 2 and so on.
    void search(int outerLength);

    void choose(const Batch<Node>& batch, int turnsLeft, std::span<TurnSet> turns) const;
    Node child(const Node& node, Turn turn) const;
    void arrive(const Batch<Node>& leaves);

private:
    /// The cube or its inverse, stood on one of its axes. Each is the same problem, with other luck.
    struct View {
        Cubies cube;
        int tilts;
        bool inverted;
        int distance;
        /// The turns to try at one end of a solution: the last if it has an ending, or else the first.
        TurnSet outerTurns = allTurns;
    };

    /// What a root of the search stands for.
    struct Start {
        const View* view;
        std::array<Turn, godsNumber / 2> ending;
    };

    void addRoots(const Cubies& cube, Start& start, int missing);
    void walkRoots();
    Turns solutionOf(const Start& start, const Turns& opening, const Turns& middle) const;

    const Coordinates& coordinates_ = coordinates();
    Space<FlipSlice> cosets_ = cosetSpace();
    const Guide& guide_;
    Quest& quest_;
    SecondPhase secondPhase_;
    std::vector<View> views_;

    int openingLength_ = 0;
    int endingLength_ = 0;
    Batch<Node> roots_;
    std::array<Start, batchSize> starts_;
};

} // namespace cube::search
