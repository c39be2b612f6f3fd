#include "route.hpp"

#include <numeric>

namespace anneal {
namespace {

double lengthOf(Point offset) {
    return std::sqrt(offset.x * offset.x + offset.y * offset.y);
}

std::vector<int> inOrder(std::size_t count) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    return order;
}

} // namespace

Route::Route(std::vector<Point> cities) : cities_(std::move(cities)), tour_(inOrder(cities_.size())) {}

double Route::distance(int a, int b) const {
    return lengthOf(cities_[a] - cities_[b]);
}

std::optional<int> Route::cityNear(Point place) const {
    const auto nearest = std::ranges::min_element(cities_, {}, [&](Point city) { return lengthOf(city - place); });
    const bool near = nearest != cities_.end() && lengthOf(*nearest - place) <= 3;
    return near ? std::optional<int>(nearest - cities_.begin()) : std::nullopt;
}

void Route::add(Point place) {
    const int city = tour_.size();
    cities_.push_back(place);
    std::vector<int> order = tour_.order();
    const auto detour = [&](int next) {
        const int previous = tour_.previous(next);
        return distance(previous, city) + distance(city, next) - distance(previous, next);
    };
    order.insert(std::ranges::min_element(order, {}, detour), city);
    tour_ = Tour(std::move(order));
}

void Route::remove(int city) {
    cities_.erase(cities_.begin() + city);
    std::vector<int> order = tour_.order();
    std::erase(order, city);
    for (int& other : order) {
        other -= other > city ? 1 : 0;
    }
    tour_ = Tour(std::move(order));
    worse.clear();
}

void Route::shuffle(Random& random) {
    std::vector<int> order = tour_.order();
    random.shuffle(order);
    tour_ = Tour(std::move(order));
    worse.clear();
}

double Route::cost() const {
    return tour_.length([&](int a, int b) { return distance(a, b); });
}

double Route::propose(Move move, Random& random) {
    if (tour_.size() < 4) {
        return impossible;
    }
    const int x = random.below(tour_.size());
    const int y = tour_.ahead(x, random.between(2, tour_.size() - 2));
    const int beforeX = tour_.previous(x);
    const int afterX = tour_.next(x);
    const int afterY = tour_.next(y);
    switch (move) {
    case Move::Reverse:
        // The second reverses a stretch of one city, which changes nothing.
        exchanges_ = {{{x, afterX, y, afterY}, {beforeX, x, x, y}}};
        break;
    case Move::Shift:
        exchanges_ = {{{beforeX, x, y, afterY}, {beforeX, y, afterX, x}}};
        break;
    case Move::Swap:
        exchanges_ = {{{beforeX, x, y, afterY}, {y, tour_.previous(y), afterX, x}}};
        break;
    }
    newEdge_ = {x, move == Move::Swap ? afterY : y};
    rise_ = 0;
    for (const auto& [a, b, c, d] : exchanges_) {
        rise_ += (distance(a, c) - distance(a, b)) + (distance(b, d) - distance(c, d));
    }
    return rise_;
}

void Route::accept() {
    for (const auto& [a, b, c, d] : exchanges_) {
        tour_.exchange(a, b, c, d);
    }
    if (rise_ > 0) {
        remember(worse, newEdge_);
    }
}

void Route::persist(Archive& archive) {
    archive.field("cities", cities_);
    const auto isOnMap = [](Point city) { return cellcade::Range::at({}, mapSize).contains(city); };
    archive.require(cities_.size() <= mostCities && std::ranges::all_of(cities_, isOnMap), "its cities fit the map");
    std::vector<int> order = tour_.order();
    archive.field("order", order);
    archive.field("worse", worse, 0, std::ssize(cities_) - 1);
    if (archive.loading()) {
        std::vector<int> sorted = order;
        std::ranges::sort(sorted);
        archive.require(sorted == inOrder(cities_.size()), "the tour has each city once");
        tour_ = Tour(std::move(order));
    }
}

} // namespace anneal
