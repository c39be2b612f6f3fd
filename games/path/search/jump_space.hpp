#pragma once

#include "path/search/landmarks.hpp"

namespace path {

/// What is known of a map for jump point search. Each part makes queries quicker, and takes longer to prepare.
struct JumpAids {
    JumpMap map;
    std::optional<JumpTable> table;
    std::optional<Landmarks> landmarks;
};

/// The Space whose nodes are the corners, the start and the end, and whose edges are jumps.
class JumpSpace {
public:
    Node start;
    Node end;

    static std::size_t nodeCount(const JumpMap& map) { return map.cornerCount() + 2; }

    /// The plan is a settled one. `scratch` is memory that outlives the space.
    JumpSpace(const JumpAids& aids, const Plan& plan, Query query, std::vector<Jump>& scratch)
        : start(aids.map.cornerAt(query.start).value_or(aids.map.cornerCount())),
          end(query.end == query.start ? start : aids.map.cornerAt(query.end).value_or(aids.map.cornerCount() + 1)),
          aids_(&aids),
          scratch_(&scratch),
          metric_(plan.rules.metric),
          estimate_(plan, query.end),
          startCell_(query.start),
          cross_(aids.map.crossAt(query.end)) {
        if (aids.landmarks) {
            toEnd_ = aids.landmarks->distancesTo(aids.map, query.end, scan(query.end, noWay));
        }
    }

    Point cellOf(Node node) const {
        if (node < aids_->map.cornerCount()) {
            return aids_->map.corner(node);
        }
        return node == start ? startCell_ : cross_.centre;
    }

    Cost estimate(Node node, Point cell) const {
        const bool marked = toEnd_ && node < aids_->map.cornerCount();
        return std::max(estimate_(cell), marked ? aids_->landmarks->bound(node, *toEnd_) : 0);
    }

    template <class Visit>
    void forEachEdge(Node node, Point cell, Way arrival, Visit visit) const {
        // Nothing beats a clear leg to the end. Testing for it here keeps the end out of the scans, so they can be
        // stored.
        if (aids_->map.sees(cell, cross_)) {
            visit(Edge{end, cross_.centre, noWay, metric_.between(cell, cross_.centre)});
            return;
        }
        const bool stored = aids_->table && arrival != noWay;
        for (const Jump jump : stored ? aids_->table->from(node, arrival) : scan(cell, arrival)) {
            visit(Edge{jump.corner, jump.cell(), jump.way, metric_.between(cell, jump.cell())});
        }
    }

private:
    std::span<const Jump> scan(Point cell, Way arrival) const {
        scratch_->clear();
        aids_->map.scan(cell, arrival, *scratch_);
        return *scratch_;
    }

    const JumpAids* aids_;
    std::vector<Jump>* scratch_;
    Metric metric_;
    Estimate estimate_;
    Point startCell_;
    JumpMap::Cross cross_;
    std::optional<Landmarks::Distances> toEnd_;
};

} // namespace path
