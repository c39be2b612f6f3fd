#include "path/search/finder.hpp"

#include <algorithm>

namespace path {
namespace {

int heaviestOf(const Weights& weights) {
    std::uint8_t most = 0;
    for (const std::uint8_t weight : weights.values()) {
        most = std::max(most, weight);
    }
    return most;
}

/// Wide enough for most edges, and no wider, so that a bucket of the open list seldom holds two different keys.
Cost horizonOf(const Plan& plan, int heaviestWeight) {
    if (plan.method == Method::BreadthFirst) {
        return 0;
    }
    return plan.rules.metric.diagonal * (plan.method == Method::JumpPoints ? 64 : 1 + std::min(heaviestWeight, 8));
}

} // namespace

Atlas::Atlas(Weights weights, const Plan& plan)
    : weights_(std::move(weights)), heaviest_(heaviestOf(weights_)), plan_(plan.settled(weighted())) {
    if (plan_.method == Method::JumpPoints) {
        jumps_ = JumpAids{JumpMap(weights_)};
    } else {
        steps_ = allowedSteps(weights_, plan_.rules.moves);
    }
}

Atlas::Preparation Atlas::prepareFor(std::span<const Query> queries, const Cancelled& cancelled) {
    const std::size_t samples = std::min<std::size_t>(8, queries.size() / 32);
    if (!jumps_ || samples == 0) {
        return Preparation::None;
    }
    Finder finder(*this, cancelled);
    std::int64_t expansions = 0;
    std::int64_t most = 0;
    Point busiest;
    for (std::size_t sample = 0; sample < samples; ++sample) {
        const Query query = queries[(2 * sample + 1) * queries.size() / (2 * samples)];
        const std::int64_t expanded = finder.find(query).expanded;
        // Neither aid speeds up the start or the end.
        expansions += (expanded - 2) * static_cast<std::int64_t>(queries.size() / samples);
        if (expanded > most) {
            most = expanded;
            busiest = query.start;
        }
    }

    // The table expands each corner about twice. Landmarks flood the map, and save about half of the expansions.
    constexpr Node mostCornersWithLandmarks = 1 << 21;
    const Node corners = jumps_->map.cornerCount();
    Preparation preparation = expansions > 4 * std::int64_t{corners} ? Preparation::Table : Preparation::None;
    if (preparation == Preparation::Table && corners <= mostCornersWithLandmarks &&
        expansions > std::ssize(weights_.values()) && expansions > 6 * std::ranges::count(weights_.values(), 1)) {
        preparation = Preparation::TableAndLandmarks;
    }
    prepare(preparation, busiest, cancelled);
    return preparation;
}

void Atlas::prepare(Preparation preparation, Point within, const Cancelled& cancelled) {
    if (jumps_ && preparation != Preparation::None) {
        jumps_->table = JumpTable::of(jumps_->map);
    }
    if (jumps_ && preparation == Preparation::TableAndLandmarks) {
        jumps_->landmarks.emplace(weights_, jumps_->map, plan_.rules.metric, within, cancelled);
    }
}

Finder::Finder(const Atlas& atlas, Cancelled cancelled)
    : atlas_(&atlas),
      cancelled_(std::move(cancelled)),
      search_(atlas.jumps_ ? JumpSpace::nodeCount(atlas.jumps_->map) : atlas.weights_.size().area(),
              horizonOf(atlas.plan_, atlas.heaviest_)) {}

template <class Observer>
Result Finder::run(Query query, Observer& observer) {
    const Atlas& atlas = *atlas_;
    turns_.clear();
    if (atlas.weights_[query.start] == 0 || atlas.weights_[query.end] == 0) {
        return {};
    }
    const auto searchIn = [&](const auto& space) {
        const Result result = search_.search(space, atlas.plan_.method, observer, cancelled_);
        if (result.cost) {
            for (Node node = space.end; node != space.start; node = search_.parentOf(node)) {
                turns_.push_back(space.cellOf(node));
            }
            turns_.push_back(query.start);
            std::ranges::reverse(turns_);
        }
        return result;
    };
    return atlas.jumps_ ? searchIn(JumpSpace(*atlas.jumps_, atlas.plan_, query, scratch_))
                        : searchIn(StepSpace(atlas.weights_, atlas.steps_, atlas.weighted(), atlas.plan_, query));
}

Result Finder::find(Query query) {
    Unwatched unwatched;
    return run(query, unwatched);
}

Result Finder::find(Query query, Watcher& watcher) {
    return run(query, watcher);
}

std::vector<Point> Finder::path() const {
    std::vector<Point> cells;
    for (const Point turn : turns_) {
        if (cells.empty()) {
            cells.push_back(turn);
        }
        while (cells.back() != turn) {
            cells.push_back(cells.back() + stepTowards(cells.back(), turn));
        }
    }
    return cells;
}

} // namespace path
