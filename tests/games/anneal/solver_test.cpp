#include "anneal/annealer.hpp"
#include "anneal/solver/solver.hpp"
#include "anneal/solver/start.hpp"
#include "support/catch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

using namespace anneal;

namespace {

Cities withPlaces(const std::string& metric, const std::vector<Cities::Place>& places) {
    std::string text = fmt::format("DIMENSION : {}\nEDGE_WEIGHT_TYPE: {}\nNODE_COORD_SECTION\n", places.size(), metric);
    for (std::size_t city = 0; city < places.size(); ++city) {
        text += fmt::format(" {:03} {:e} {}\n", city + 1, places[city][0], places[city][1]);
    }
    return Cities::parse(text);
}

Cities scattered(int count, int side, Random& random) {
    std::vector<Cities::Place> places(count);
    for (Cities::Place& place : places) {
        place = {1.0 * random.below(side), 1.0 * random.below(side)};
    }
    return withPlaces("EUC_2D", places);
}

Length lengthOf(const Cities& cities, const std::vector<int>& order) {
    Length length = 0;
    for (std::size_t place = 0; place < order.size(); ++place) {
        length += cities.distance(order[place], order[(place + 1) % order.size()]);
    }
    return length;
}

/// Also checks that the answer is a tour of the length that it claims.
Length solved(const Cities& cities, int moves) {
    Solution solution = solve(cities, 1, [&](std::int64_t tried) { return static_cast<double>(tried) / moves; });
    CHECK(solution.length == lengthOf(cities, solution.order));
    std::vector<int> all(cities.size());
    std::iota(all.begin(), all.end(), 0);
    std::ranges::sort(solution.order);
    CHECK(solution.order == all);
    return solution.length;
}

} // namespace

TEST_CASE("worse moves are taken with Boltzmann's chance") {
    struct Problem {
        void accept() { ++accepted; }
        void reject() {}
        int accepted = 0;
    } problem;
    Random random(1);
    const auto rise = [] { return 3.0; };
    const Tally tally = metropolis(problem, rise, 2, 100'000, random);
    CHECK(std::abs(tally.worse - 22'313) < 500);
    CHECK(problem.accepted == tally.taken);
    CHECK(metropolis(problem, rise, 0, 1000, random).taken == 0);
}

TEST_CASE("each metric rounds as TSPLIB says") {
    const auto distance = [](const char* metric, Cities::Place to) {
        return withPlaces(metric, {{0, 0}, to}).distance(0, 1);
    };
    CHECK(distance("EUC_2D", {1, 1}) == 1);
    CHECK(distance("EUC_2D", {2, 2}) == 3);
    CHECK(distance("CEIL_2D", {1, 1}) == 2);
    CHECK(distance("ATT", {10, 0}) == 4);
    CHECK(distance("MAN_2D", {3, -4}) == 7);
    CHECK(distance("MAX_2D", {3, -4}) == 4);
    // 10 degrees 30 minutes of a great circle are 1168.9 km.
    CHECK(distance("GEO", {-10.30, 0}) == 1169);
}

TEST_CASE("every layout of a matrix gives the same distances") {
    using Case = std::pair<const char*, const char*>;
    for (const auto& [format, words] : {Case{"FULL_MATRIX", "0 1 2 3 1 0 4 5 2 4 0 6 3 5 6 0"},
                                        {"UPPER_ROW", "1 2 3 4 5 6"},
                                        {"LOWER_COL", "1 2 3 4 5 6"},
                                        {"LOWER_ROW", "1 2 4 3 5 6"},
                                        {"UPPER_COL", "1 2 4 3 5 6"},
                                        {"UPPER_DIAG_ROW", "0 1 2 3 0 4 5 0 6 0"},
                                        {"LOWER_DIAG_COL", "0 1 2 3 0 4 5 0 6 0"},
                                        {"LOWER_DIAG_ROW", "0 1 0 2 4 0 3 5 6 0"},
                                        {"UPPER_DIAG_COL", "0 1 0 2 4 0 3 5 6 0"}}) {
        const Cities cities = Cities::parse(fmt::format(
            "dimension: 4\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: {} \nEDGE_WEIGHT_SECTION\n{}\nEOF\n", format,
            words));
        CHECK(cities.matrix == std::vector{0, 1, 2, 3, 1, 0, 4, 5, 2, 4, 0, 6, 3, 5, 6, 0});
        CHECK(solved(cities, 100) == 14);
    }
}

TEST_CASE("a bad TSPLIB file is refused with its cause") {
    const std::string head = "DIMENSION: 2\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n";
    CHECK_THROWS_WITH(Cities::parse("hello"), mentions("not a TSPLIB file"));
    CHECK_THROWS_WITH(Cities::parse(head), mentions("needs 6 numbers"));
    CHECK_THROWS_WITH(Cities::parse(head + "2 nan 0"), mentions("line 5"));
    CHECK_THROWS_WITH(Cities::parse(head + "1 5 5"), mentions("city 1 is listed twice"));
    CHECK_THROWS_WITH(Cities::parse("TYPE: ATSP\n" + head), mentions("only TSP"));
    CHECK_THROWS_WITH(Cities::parse(head + "DIMENSION: 999999999"), mentions("from 1 to 100000"));
}

TEST_CASE("the neighbours start with the nearest cities") {
    Random random(2);
    const Cities cities = scattered(500, 100'000, random);
    const Neighbours neighbours = findNeighbours(cities);
    for (int city = 0; city < cities.size(); ++city) {
        std::vector<Length> distances(cities.size());
        for (int other = 0; other < cities.size(); ++other) {
            distances[other] = cities.distance(city, other);
        }
        std::ranges::sort(distances);
        REQUIRE(neighbours[city].at(4).distance == distances[5]);
    }
}

TEST_CASE("small problems are solved as well as by trying every tour") {
    Random random(3);
    for (int trial = 0; trial < 160; ++trial) {
        // On the smaller map, cities often coincide.
        const Cities cities = scattered(1 + trial % 8, trial < 80 ? 1000 : 3, random);
        std::vector<int> order(cities.size());
        std::iota(order.begin(), order.end(), 0);
        Length shortest = lengthOf(cities, order);
        while (std::next_permutation(order.begin() + 1, order.end())) {
            shortest = std::min(shortest, lengthOf(cities, order));
        }
        REQUIRE(solved(cities, 200) == shortest);
    }
}

TEST_CASE("a lattice is toured within 1% of its optimum, which has only unit edges") {
    std::vector<Cities::Place> places;
    for (int y = 0; y < 30; ++y) {
        for (int x = 0; x < 30; ++x) {
            places.push_back({x * 100.0, y * 100.0});
        }
    }
    Random(4).shuffle(places);
    CHECK(solved(withPlaces("EUC_2D", places), 20'000) <= 90'900);
}
