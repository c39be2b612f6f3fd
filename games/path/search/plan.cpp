#include "path/search/plan.hpp"

#include <numbers>

namespace path {

Plan Plan::settled(bool weighted) const {
    Plan plan = *this;
    if (method == Method::JumpPoints && (weighted || rules.moves != Moves::Eight)) {
        plan.method = Method::AStar;
    }
    if (method == Method::Dijkstra || method == Method::BreadthFirst) {
        plan.heuristic = Heuristic::Zero;
    } else if (heuristic == Heuristic::Tightest) {
        plan.heuristic = rules.moves == Moves::Four ? Heuristic::Manhattan : Heuristic::Octile;
    }
    return plan;
}

std::string_view Plan::flaw(bool weighted) const {
    const bool diagonals = rules.moves != Moves::Four;
    if (method == Method::Greedy) {
        return "greedy ignores the cost so far";
    }
    if (method == Method::BreadthFirst && (diagonals || weighted)) {
        return "breadth-first counts steps, not their costs";
    }
    if (settled(weighted).heuristic == Heuristic::Manhattan && diagonals) {
        return "Manhattan overestimates diagonal steps";
    }
    return {};
}

Estimate::Estimate(const Plan& plan, Point end) : end_(end), imagined_(plan.rules.metric) {
    const auto [straight, diagonal] = plan.rules.metric;
    if (plan.heuristic == Heuristic::Zero) {
        imagined_ = {0, 0};
    } else if (plan.heuristic == Heuristic::Chebyshev) {
        imagined_.diagonal = straight;
    } else if (plan.heuristic == Heuristic::Manhattan) {
        imagined_.diagonal = 2 * straight;
    } else if (plan.heuristic == Heuristic::Euclidean) {
        // 14 is less than 10√2, so a scale of 10 would overestimate. The margin covers the rounding of doubles.
        constexpr double margin = 1 - 1e-9;
        crowFlies_ = std::min<double>(straight, static_cast<double>(diagonal) / std::numbers::sqrt2) * margin;
    }
}

} // namespace path
