#include "solver.hpp"

#include "anneal/annealer.hpp"
#include "anneal/tour.hpp"
#include "start.hpp"

#include <algorithm>

namespace anneal {
namespace {

/// The most cities in a piece that a double bridge moves, when it is cut along the tour.
constexpr int longestPiece = 20;
/// The steps from neighbour to neighbour between its cuts, when they are chosen on the map.
constexpr int walkSteps = 8;
/// The first temperature, as a share of the mean edge. It falls evenly to 0.
constexpr double startHeat = 0.7;

/// A tour that is kept at a local optimum of 3-opt, as a problem for `metropolis`.
class Search {
public:
    explicit Search(const Cities& cities)
        : cities_(&cities),
          neighbours_(findNeighbours(cities)),
          tour_(greedyOrder(cities, neighbours_)),
          isPending_(cities.size()),
          length_(tour_.length([&](int a, int b) { return distance(a, b); })) {
        for (const int city : tour_.order()) {
            wake(city);
        }
    }

    Length length() const { return length_; }
    const Tour& tour() const { return tour_; }

    /// Looks at up to `most` of the cities whose edges have changed. False if there are none left.
    bool repair(int most) {
        for (; most > 0 && !pending_.empty(); --most) {
            const int city = pending_.back();
            pending_.pop_back();
            isPending_[city] = 0;
            if (!improve<true>(city)) {
                improve<false>(city);
            }
        }
        return !pending_.empty();
    }

    double propose(Random& random) {
        const Length before = length_;
        bridge(cuts(random));
        repair(INT32_MAX);
        return static_cast<double>(length_ - before);
    }

    void accept() { journal_.clear(); }

    void reject() {
        for (; !journal_.empty(); journal_.pop_back()) {
            const auto [a, b, c, d] = journal_.back().cities;
            tour_.exchange(a, c, b, d);
            length_ -= journal_.back().rise;
        }
    }

private:
    using Four = std::array<int, 4>;
    struct Exchange {
        Four cities;
        Length rise;
    };

    Length distance(int a, int b) const { return cities_->distance(a, b); }

    void wake(int city) {
        if (std::exchange(isPending_[city], 1) == 0) {
            pending_.push_back(city);
        }
    }

    void exchange(int a, int b, int c, int d) {
        tour_.exchange(a, b, c, d);
        journal_.push_back({{a, b, c, d}, distance(a, c) + distance(b, d) - distance(a, b) - distance(c, d)});
        length_ += journal_.back().rise;
        for (const int city : {a, b, c, d}) {
            wake(city);
        }
    }

    /// Four different cities in the order of the tour: near each other on the map, or else along the tour.
    Four cuts(Random& random) const {
        Four chosen{random.below(tour_.size())};
        const int first = chosen[0];
        if (random.oneIn(2)) {
            for (int cut = 1; cut < 4; ++cut) {
                chosen[cut] = chosen[cut - 1];
                for (int step = 0; step < walkSteps; ++step) {
                    chosen[cut] = random.pick(neighbours_[chosen[cut]]).city;
                }
            }
            std::ranges::sort(chosen, {}, [&](int city) { return tour_.steps(first, city); });
            if (std::ranges::adjacent_find(chosen) == chosen.end()) {
                return chosen;
            }
        }
        for (int cut = 1; cut < 4; ++cut) {
            chosen[cut] =
                tour_.ahead(chosen[cut - 1], random.between(1, std::min(longestPiece, (tour_.size() - 1) / 3)));
        }
        return chosen;
    }

    /// Cuts after each city, and puts the three pieces between in the opposite order. No one 3-opt move undoes that.
    void bridge(Four cut) {
        const auto [a, b, c, d] = cut;
        const int afterA = tour_.next(a);
        const int afterB = tour_.next(b);
        const int afterC = tour_.next(c);
        const int afterD = tour_.next(d);
        exchange(a, afterA, d, afterD);
        exchange(a, d, afterC, c);
        exchange(d, c, afterB, b);
        exchange(c, b, afterA, afterD);
    }

    template <bool Forward>
    int after(int city) const {
        return Forward ? tour_.next(city) : tour_.previous(city);
    }

    template <bool Forward>
    bool between(int first, int city, int last) const {
        return Forward ? tour_.steps(first, city) <= tour_.steps(first, last)
                       : tour_.steps(last, city) <= tour_.steps(last, first);
    }

    // In Lin and Kernighan's names, the edges t1-t2, t3-t4 and t5-t6 give way to t2-t3, t4-t5 and t6-t1. The search
    // goes on only while it has gained so far. Each of these makes the first move that shortens the tour.

    template <bool Forward>
    bool improve(int t1) {
        const int t2 = after<Forward>(t1);
        const Length removed = distance(t1, t2);
        for (const auto& [t3, added] : neighbours_[t2]) {
            if (added >= removed) {
                break;
            }
            if (t3 != after<Forward>(t2) && (closeBehind<Forward>(t1, t2, t3, removed - added) ||
                                             closeAhead<Forward>(t1, t2, t3, removed - added))) {
                return true;
            }
        }
        return false;
    }

    /// With t4 before t3, two edges already make a tour.
    template <bool Forward>
    bool closeBehind(int t1, int t2, int t3, Length gain) {
        const int t4 = after<!Forward>(t3);
        gain += distance(t3, t4);
        if (gain > distance(t4, t1)) {
            exchange(t1, t2, t4, t3);
            return true;
        }
        for (const auto& [t5, added] : neighbours_[t4]) {
            if (added >= gain) {
                break;
            }
            const int t6 = between<Forward>(t2, t5, t4) ? after<Forward>(t5) : after<!Forward>(t5);
            if (t5 != t1 && t6 != t4 && gain - added + distance(t5, t6) > distance(t6, t1)) {
                exchange(t1, t2, t4, t3);
                exchange(t1, t4, t6, t5);
                return true;
            }
        }
        return false;
    }

    /// With t4 after t3, t2 to t3 has become a loop, which the third edge must open.
    template <bool Forward>
    bool closeAhead(int t1, int t2, int t3, Length gain) {
        const int t4 = after<Forward>(t3);
        gain += distance(t3, t4);
        for (const auto& [t5, added] : neighbours_[t4]) {
            if (added >= gain) {
                break;
            }
            if (t5 == t3 || !between<Forward>(t2, t5, t3)) {
                continue;
            }
            if (const int t6 = after<Forward>(t5); gain - added + distance(t5, t6) > distance(t6, t1)) {
                exchange(t1, t2, t3, t4);
                exchange(t1, t3, t6, t5);
                exchange(t3, t5, t2, t4);
                return true;
            }
            if (const int t6 = after<!Forward>(t5); t5 != t2 && gain - added + distance(t5, t6) > distance(t6, t1)) {
                exchange(t1, t2, t6, t5);
                exchange(t2, t5, t3, t4);
                return true;
            }
        }
        return false;
    }

    const Cities* cities_;
    Neighbours neighbours_;
    Tour tour_;
    std::vector<int> pending_;
    std::vector<std::uint8_t> isPending_;
    /// What `reject` must undo.
    std::vector<Exchange> journal_;
    Length length_;
};

} // namespace

Solution solve(const Cities& cities, std::uint64_t seed, const std::function<double(std::int64_t moves)>& progress) {
    constexpr int movesPerRound = 50;
    Search search(cities);
    Random random(seed);
    // Three cities have only one tour.
    const bool hasChoice = cities.size() > 3;
    while (hasChoice && search.repair(1000) && progress(0) < 1) {
    }
    search.accept();

    Solution best{cities.size() > 1 ? search.length() : 0, search.tour().order()};
    const double hottest = startHeat * static_cast<double>(best.length) / cities.size();
    double passed = 0;
    for (std::int64_t moves = 0; hasChoice && (passed = progress(moves)) < 1; moves += movesPerRound) {
        metropolis(search, [&] { return search.propose(random); }, hottest * (1 - passed), movesPerRound, random);
        if (search.length() < best.length) {
            best.length = search.length();
            best.order = search.tour().order();
        }
    }
    std::ranges::rotate(best.order, std::ranges::find(best.order, 0));
    return best;
}

} // namespace anneal
