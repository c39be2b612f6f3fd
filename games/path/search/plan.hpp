#pragma once

#include "path/search/rules.hpp"

#include <cmath>
#include <string_view>

namespace path {

enum class Method : std::uint8_t { AStar, Dijkstra, BreadthFirst, Greedy, JumpPoints };
inline constexpr std::array<std::string_view, 5> methodNames{"astar", "dijkstra", "breadth-first", "greedy",
                                                             "jump-points"};

/// `Tightest` is the closest that never overestimates: octile with eight neighbours, and Manhattan with four.
enum class Heuristic : std::uint8_t { Tightest, Octile, Euclidean, Chebyshev, Manhattan, Zero };
inline constexpr std::array<std::string_view, 6> heuristicNames{"auto",      "octile",    "euclidean",
                                                                "chebyshev", "manhattan", "zero"};

/// The Method or Heuristic that has this name, which must be among `names`.
template <class Choice>
Choice named(std::span<const std::string_view> names, std::string_view name) {
    return static_cast<Choice>(std::ranges::find(names, name) - names.begin());
}

/// How to search.
struct Plan {
    Method method = Method::AStar;
    Heuristic heuristic = Heuristic::Tightest;
    Rules rules;

    /// The plan as it is carried out: with the heuristic that is really used, and with A* for jump points where they
    /// do not apply.
    Plan settled(bool weighted) const;
    /// Why this plan can miss the best path, or nothing if it never does.
    std::string_view flaw(bool weighted) const;

    bool operator==(const Plan&) const = default;
};

/// h: a settled plan's guess at the cost from a cell to the end.
class Estimate {
public:
    Estimate(const Plan& plan, Point end);

    Cost operator()(Point cell) const {
        if (crowFlies_ > 0) {
            const Point gap = end_ - cell;
            return static_cast<Cost>(crowFlies_ * std::sqrt(gap.x * gap.x + gap.y * gap.y));
        }
        return imagined_.between(cell, end_);
    }

private:
    Point end_;
    /// Most heuristics are the cost across an empty map, and differ only in what they take a diagonal step to cost.
    Metric imagined_;
    /// For the Euclidean one: the cost of each unit of a straight line.
    double crowFlies_ = 0;
};

/// A cell's place in the queue, lowest first: all that tells the methods apart. `turn` counts the cells queued so far.
constexpr Cost priority(Method method, Cost g, Cost h, std::int64_t turn) {
    if (method == Method::BreadthFirst) {
        return turn;
    }
    return method == Method::Greedy ? h : g + h;
}

} // namespace path
