#pragma once

#include "path/search/best_first.hpp"

namespace path {

/// For each cell, the steps that the rules allow from it: bit N for `ways[N]`.
using StepMap = cellcade::Grid<std::uint8_t>;

StepMap allowedSteps(const Weights& weights, Moves moves);

/// The Space in which every cell is a node and every step an edge.
class StepSpace {
public:
    /// Stands for the end in a search that is to reach every cell.
    static constexpr Node nowhere = UINT32_MAX;

    Node start;
    Node end;

    /// The plan is a settled one. `weighted` says whether any cell weighs more than 1.
    StepSpace(const Weights& weights, const StepMap& steps, bool weighted, const Plan& plan, Query query);

    Node nodeOf(Point cell) const { return cell.y * width_ + cell.x; }
    Point cellOf(Node node) const { return {static_cast<int>(node % width_), static_cast<int>(node / width_)}; }
    Cost estimate(Node /*node*/, Point cell) const { return estimate_(cell); }

    template <class Visit>
    void forEachEdge(Node node, Point cell, Way arrival, Visit visit) const {
        unsigned steps = steps_[node];
        if (!weighted_ && arrival != noWay) {
            steps &= ~offeredByParent[arrival][steps_[node - offsets_[arrival]]];
        }
        for (; steps != 0; steps &= steps - 1) {
            const Way way = std::countr_zero(steps);
            const Node next = node + offsets_[way];
            visit(Edge{next, cell + ways[way], way, weighted_ ? costs_[way] * weights_[next] : costs_[way]});
        }
    }

private:
    /// By the way of arrival and the parent's steps: the steps to the parent, and to cells that it has reached itself.
    /// On even ground one step beats two, so these need not be tried.
    static const std::array<std::array<std::uint8_t, 256>, ways.size()> offeredByParent;

    const std::uint8_t* weights_;
    const std::uint8_t* steps_;
    unsigned width_;
    bool weighted_;
    Estimate estimate_;
    std::array<int, ways.size()> offsets_{};
    std::array<Cost, ways.size()> costs_{};
};

} // namespace path
