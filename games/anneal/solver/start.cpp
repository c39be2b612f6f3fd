#include "start.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace anneal {
namespace {

/// The nearest few of the cities offered.
struct Shortlist {
    std::size_t room;
    std::vector<std::pair<double, int>> entries;

    bool admits(double distance) const { return entries.size() < room || distance < entries.back().first; }

    void offer(double distance, int city) {
        if (admits(distance)) {
            const std::pair entry{distance, city};
            entries.insert(std::ranges::upper_bound(entries, entry), entry);
            entries.resize(std::min(entries.size(), room));
        }
    }
};

/// A k-d tree in one array: the middle of each range splits it.
class Tree {
public:
    static constexpr int anyQuadrant = -1;

    explicit Tree(const Cities& cities) {
        for (int city = 0; city < cities.size(); ++city) {
            const auto [x, y] = cities.places[city];
            nodes_.push_back({cities.metric == Cities::Metric::Globe
                                  ? Spot{std::cos(y) * std::cos(x), std::cos(y) * std::sin(x), std::sin(y)}
                                  : Spot{x, y, 0},
                              city});
        }
        build(0, cities.size());
    }

    int cityAt(int node) const { return nodes_[node].city; }

    /// Bit N of `quadrant` is set to look where coordinate N is no less than the node's.
    Shortlist nearest(int node, int quadrant, std::size_t count) const {
        // An empty quadrant could otherwise cost a walk through half the tree.
        constexpr int mostVisits = 200;
        Query query{node, quadrant, mostVisits, {count}};
        search(query, 0, static_cast<int>(nodes_.size()));
        return std::move(query.found);
    }

private:
    using Spot = std::array<double, 3>;
    struct Node {
        Spot spot;
        int city;
        int axis = 0;
    };
    struct Query {
        int node;
        int quadrant;
        int visitsLeft;
        Shortlist found;

        bool allows(int axis, bool above) const {
            return quadrant == anyQuadrant || axis == 2 || ((quadrant >> axis & 1) != 0) == above;
        }
    };

    void build(int low, int high) {
        if (high - low < 2) {
            return;
        }
        const auto first = nodes_.begin() + low;
        const auto last = nodes_.begin() + high;
        const auto along = [](int axis) {
            return [axis](const Node& one, const Node& other) { return one.spot[axis] < other.spot[axis]; };
        };
        const int axis = std::ranges::max({0, 1, 2}, {}, [&](int tried) {
            const auto [least, most] = std::minmax_element(first, last, along(tried));
            return most->spot[tried] - least->spot[tried];
        });
        const int middle = (low + high) / 2;
        std::nth_element(first, nodes_.begin() + middle, last, along(axis));
        nodes_[middle].axis = axis;
        build(low, middle);
        build(middle + 1, high);
    }

    void search(Query& query, int low, int high) const {
        if (low >= high || --query.visitsLeft < 0) {
            return;
        }
        const int middle = (low + high) / 2;
        const Spot& from = nodes_[query.node].spot;
        const Node& split = nodes_[middle];
        const Spot offset{split.spot[0] - from[0], split.spot[1] - from[1], split.spot[2] - from[2]};
        const double gap = offset[split.axis];
        const bool above = gap == 0 ? query.node < middle : gap > 0;
        above ? search(query, low, middle) : search(query, middle + 1, high);
        if (middle != query.node && query.allows(0, offset[0] >= 0) && query.allows(1, offset[1] >= 0)) {
            query.found.offer(offset[0] * offset[0] + offset[1] * offset[1] + offset[2] * offset[2], split.city);
        }
        if (query.found.admits(gap * gap) && (gap == 0 || query.allows(split.axis, above))) {
            above ? search(query, middle + 1, high) : search(query, low, middle);
        }
    }

    std::vector<Node> nodes_;
};

/// Paths that never close. A city's missing links are -1.
using Links = std::vector<std::array<int, 2>>;

Links greedyPaths(const Neighbours& neighbours) {
    const int count = static_cast<int>(neighbours.size());
    std::vector<std::tuple<Length, int, int>> edges;
    for (int city = 0; city < count; ++city) {
        for (const Neighbour& other : neighbours[city]) {
            edges.emplace_back(other.distance, city, other.city);
        }
    }
    std::ranges::sort(edges);
    Links links(count, {-1, -1});
    std::vector<int> farEnd(count);
    std::iota(farEnd.begin(), farEnd.end(), 0);
    for (const auto& [length, a, b] : edges) {
        if (links[a][1] < 0 && links[b][1] < 0 && farEnd[a] != b) {
            links[a] = {b, links[a][0]};
            links[b] = {a, links[b][0]};
            const int one = farEnd[a];
            const int other = farEnd[b];
            farEnd[one] = other;
            farEnd[other] = one;
        }
    }
    return links;
}

} // namespace

Neighbours findNeighbours(const Cities& cities) {
    Neighbours neighbours(cities.size());
    const auto add = [&](int city, const Shortlist& found) {
        for (const auto& [unused, other] : found.entries) {
            if (std::ranges::count(neighbours[city], other, &Neighbour::city) == 0) {
                neighbours[city].push_back({other, cities.distance(city, other)});
            }
        }
    };
    if (cities.places.empty()) {
        for (int city = 0; city < cities.size(); ++city) {
            Shortlist found{10};
            for (int step = 1; step < cities.size(); ++step) {
                const int other = (city + step) % cities.size();
                found.offer(static_cast<double>(cities.distance(city, other)), other);
            }
            add(city, found);
        }
        return neighbours;
    }
    const Tree tree(cities);
    for (int node = 0; node < cities.size(); ++node) {
        for (int quadrant = Tree::anyQuadrant; quadrant < 4; ++quadrant) {
            add(tree.cityAt(node), tree.nearest(node, quadrant, quadrant == Tree::anyQuadrant ? 5 : 2));
        }
        std::ranges::stable_sort(neighbours[tree.cityAt(node)], {}, &Neighbour::distance);
    }
    return neighbours;
}

std::vector<int> greedyOrder(const Cities& cities, const Neighbours& neighbours) {
    const Links links = greedyPaths(neighbours);
    std::vector<int> ends;
    for (int city = 0; city < cities.size(); ++city) {
        if (links[city][1] < 0) {
            ends.push_back(city);
        }
    }
    std::vector<int> order;
    int last = ends.front();
    while (!ends.empty()) {
        const int first = std::ranges::min(ends, {}, [&](int end) { return cities.distance(last, end); });
        for (int city = first, before = -1; city >= 0; before = last) {
            order.push_back(last = city);
            city = links[city][links[city][0] == before ? 1 : 0];
        }
        std::erase_if(ends, [&](int end) { return end == first || end == last; });
    }
    return order;
}

} // namespace anneal
