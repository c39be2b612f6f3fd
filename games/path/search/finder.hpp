#pragma once

#include "path/search/jump_space.hpp"
#include "path/search/step_map.hpp"

namespace path {

/// A map made ready for one plan. It holds facts about the map and none about any query, and once prepared it can be
/// shared between threads.
class Atlas {
public:
    enum class Preparation : std::uint8_t { None, Table, TableAndLandmarks };

    Atlas(Weights weights, const Plan& plan);

    /// Prepares as much as will repay its time over these queries, judging by the work that a few of them take.
    /// After a cancellation the atlas must not be used.
    Preparation prepareFor(std::span<const Query> queries, const Cancelled& cancelled = {});
    /// Does nothing unless the method is jump points. Landmarks serve the region of the open cell `within`.
    void prepare(Preparation preparation, Point within, const Cancelled& cancelled = {});

    const Weights& weights() const { return weights_; }
    bool weighted() const { return heaviest_ > 1; }
    /// Settled.
    const Plan& plan() const { return plan_; }

private:
    friend class Finder;

    Weights weights_;
    int heaviest_;
    Plan plan_;
    StepMap steps_;
    std::optional<JumpAids> jumps_;
};

/// Sees a search at work. The calls are those of Unwatched.
class Watcher {
public:
    virtual ~Watcher() = default;

    virtual void expanded(Point cell, Cost g) = 0;
    virtual void reached(Point cell) = 0;
};

/// Answers queries on one thread. Their cells must be on the map; there is no path to or from a wall.
class Finder {
public:
    explicit Finder(const Atlas& atlas, Cancelled cancelled = {});

    Result find(Query query);
    Result find(Query query, Watcher& watcher);
    /// Every cell, from start to end, of the path that `find` has just found.
    std::vector<Point> path() const;

private:
    template <class Observer>
    Result run(Query query, Observer& observer);

    const Atlas* atlas_;
    Cancelled cancelled_;
    BestFirst search_;
    std::vector<Jump> scratch_;
    /// The path's nodes. Between two of them it goes diagonally first.
    std::vector<Point> turns_;
};

} // namespace path
