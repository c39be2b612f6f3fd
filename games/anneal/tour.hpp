#pragma once

#include <utility>
#include <vector>

namespace anneal {

/// A closed tour of cities numbered from 0. It has no direction: a change may leave it running either way round.
class Tour {
public:
    Tour() = default;
    /// `order` has each city once.
    explicit Tour(std::vector<int> order) : order_(std::move(order)), places_(order_.size()) {
        for (int place = 0; place < size(); ++place) {
            places_[order_[place]] = place;
        }
    }

    int size() const { return static_cast<int>(order_.size()); }
    const std::vector<int>& order() const { return order_; }

    /// The city `steps` further on, which is from 0 to `size()`.
    int ahead(int city, int steps) const {
        const int place = places_[city] + steps;
        return order_[place < size() ? place : place - size()];
    }
    int next(int city) const { return ahead(city, 1); }
    int previous(int city) const { return ahead(city, size() - 1); }
    /// How many steps forward lead from one city to another.
    int steps(int from, int to) const {
        const int count = places_[to] - places_[from];
        return count < 0 ? count + size() : count;
    }

    template <class Distance>
    auto length(Distance distance) const {
        decltype(distance(0, 0)) sum = 0;
        for (const int city : order_) {
            sum += distance(city, next(city));
        }
        return sum;
    }

    /// The 2-opt move: where the tour runs `a b ... c d`, either way round, it then runs `a c ... b d`.
    void exchange(int a, int b, int c, int d) {
        if (next(a) != b) {
            std::swap(a, d);
            std::swap(b, c);
        }
        // Reversing the rest of the tour comes to the same, and may be less work.
        2 * steps(b, c) < size() ? reverse(b, c) : reverse(d, a);
    }

private:
    void reverse(int first, int last) {
        const int count = size();
        int low = places_[first];
        int high = places_[last];
        for (int swaps = (steps(first, last) + 1) / 2; swaps > 0; --swaps) {
            std::swap(order_[low], order_[high]);
            places_[order_[low]] = low;
            places_[order_[high]] = high;
            low = low + 1 == count ? 0 : low + 1;
            high = high == 0 ? count - 1 : high - 1;
        }
    }

    std::vector<int> order_;
    std::vector<int> places_;
};

} // namespace anneal
