#pragma once

#include "run.hpp"
#include "tour.hpp"

#include <cellcade/geometry.hpp>

namespace anneal {

using cellcade::Point;

/// A tour of cities on a map, as a problem to watch. Its moves are plain and blind, so that the cooling does the work.
class Route {
public:
    static constexpr cellcade::Size mapSize{300, 240};
    static constexpr int mostCities = 2'000;

    Route() = default;
    /// In the order given.
    explicit Route(std::vector<Point> cities);

    const std::vector<Point>& cities() const { return cities_; }
    int size() const { return tour_.size(); }
    const Tour& tour() const { return tour_; }
    /// The nearest city within a few cells.
    std::optional<int> cityNear(Point place) const;

    /// Where it lengthens the tour least.
    void add(Point place);
    void remove(int city);
    void shuffle(Random& random);

    double cost() const;
    /// Reverses a stretch of the tour, shifts one city to another place in it, or swaps two cities.
    double propose(Move move, Random& random);
    void accept();
    void reject() {}

    void persist(Archive& archive);

    /// Edges, as pairs of cities.
    std::vector<std::array<int, 2>> worse;

private:
    double distance(int a, int b) const;

    std::vector<Point> cities_;
    Tour tour_;
    /// The proposal, as calls of Tour::exchange.
    std::array<std::array<int, 4>, 2> exchanges_{};
    std::array<int, 2> newEdge_{};
    double rise_ = 0;
};

} // namespace anneal
