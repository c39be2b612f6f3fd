#pragma once

#include "path/search/open_list.hpp"
#include "path/search/plan.hpp"

#include <functional>
#include <optional>

namespace path {

/// A move that a space offers from the node that is being expanded.
struct Edge {
    Node node;
    Point cell;
    Way way; ///< The way of its last step.
    Cost cost;
};

struct Result {
    /// None if there is no path, or if the search was cancelled.
    std::optional<Cost> cost;
    std::int64_t expanded = 0;
};

using Cancelled = std::function<bool()>;

/// The observer of a search that no one watches. It compiles to nothing.
struct Unwatched {
    /// The cell is taken from the queue and closed.
    void expanded(Point /*cell*/, Cost /*g*/) {}
    /// The cell is queued, or queued again at a lower cost. Its parent is the cell last expanded.
    void reached(Point /*cell*/) {}
};

/// The one search, and its memory, which is used again by the next but tells it nothing.
///
/// A Space is the graph for one query. It has `start` and `end`, which are nodes, and
///
///     Point cellOf(Node node) const;
///     Cost estimate(Node node, Point cell) const;
///     void forEachEdge(Node node, Point cell, Way arrival, auto visit) const;
class BestFirst {
public:
    /// `horizon` is the most by which an edge usually raises the priority.
    BestFirst(std::size_t nodes, Cost horizon) : costs_(nodes, unreached), links_(nodes), open_(horizon) {}

    template <class Space, class Observer>
    Result search(const Space& space, Method method, Observer& observer, const Cancelled& cancelled) {
        forget();
        const bool weighsCosts = method != Method::BreadthFirst && method != Method::Greedy;
        std::int64_t turn = 0;
        costs_[space.start] = 0;
        links_[space.start] = {.parent = space.start, .arrival = noWay};
        open_.start(priority(method, 0, space.estimate(space.start, space.cellOf(space.start)), turn), space.start);
        observer.reached(space.cellOf(space.start));

        while (!open_.empty()) {
            const Node node = open_.pop();
            // A node that was queued again leaves its older entry behind.
            if (links_[node].closed) {
                continue;
            }
            const Way arrival = links_[node].arrival;
            links_[node].closed = true;
            closed_.push_back(node);
            const Cost g = costs_[node];
            const Point cell = space.cellOf(node);
            observer.expanded(cell, g);
            if (node == space.end) {
                return {g, std::ssize(closed_)};
            }
            if (closed_.size() % expansionsBetweenChecks == 0 && cancelled && cancelled()) {
                break;
            }
            space.forEachEdge(node, cell, arrival, [&](const Edge& edge) {
                const Cost known = costs_[edge.node];
                const Cost offered = g + edge.cost;
                if (offered >= known || links_[edge.node].closed || (!weighsCosts && known != unreached)) {
                    return;
                }
                costs_[edge.node] = offered;
                links_[edge.node] = {.parent = node, .arrival = edge.way};
                open_.push(priority(method, offered, space.estimate(edge.node, edge.cell), ++turn), edge.node);
                observer.reached(edge.cell);
            });
        }
        return {std::nullopt, std::ssize(closed_)};
    }

    /// These tell of the last search. The start is its own parent.
    Cost costOf(Node node) const { return costs_[node]; }
    Node parentOf(Node node) const { return links_[node].parent; }

private:
    struct Link {
        Node parent : 27 = 0;
        Way arrival : 4 = noWay;
        bool closed : 1 = false;
    };

    static constexpr std::size_t expansionsBetweenChecks = 1 << 15;

    /// Costs only as much as the last search touched.
    void forget() {
        open_.drain([this](Node node) { costs_[node] = unreached; });
        for (const Node node : closed_) {
            costs_[node] = unreached;
            links_[node] = {};
        }
        closed_.clear();
    }

    std::vector<Cost> costs_;
    std::vector<Link> links_;
    std::vector<Node> closed_;
    OpenList open_;
};

} // namespace path
