#include "path/map/generate.hpp"
#include "path/search/finder.hpp"
#include "path/verbs.hpp"

namespace path {
namespace {

constexpr Size size{512, 512};
constexpr Query corners{{0, 0}, {size.width - 1, size.height - 1}};

/// The mean time of a query between random open cells, with all preparation counted.
cellcade::Measurement measure(const Weights& weights, Method method, int count) {
    cellcade::Random random(1);
    const auto openCell = [&] {
        while (true) {
            if (const Point cell{random.below(size.width), random.below(size.height)}; weights[cell] != wall) {
                return cell;
            }
        }
    };
    std::vector<Query> queries(count);
    std::ranges::generate(queries, [&] { return Query{openCell(), openCell()}; });
    const double seconds = cellcade::secondsPerCall([&] {
        Atlas atlas(weights, {method});
        atlas.prepareFor(queries);
        Finder finder(atlas);
        for (const Query query : queries) {
            finder.find(query);
        }
    });
    return {.value = seconds / count * 1e6, .unit = "µs a query"};
}

Weights scattered() {
    cellcade::Random random(1);
    return scatterWalls(size, corners, 10, random);
}

Weights maze() {
    cellcade::Random random(1);
    return digMaze(size, corners, random);
}

} // namespace

std::vector<cellcade::Benchmark> benchmarks() {
    using cellcade::Task;
    return {
        {"path-astar", [](Task& /*task*/) { return measure(scattered(), Method::AStar, 200); }},
        {"path-scattered", [](Task& /*task*/) { return measure(scattered(), Method::JumpPoints, 2000); }},
        {"path-maze", [](Task& /*task*/) { return measure(maze(), Method::JumpPoints, 2000); }},
    };
}

} // namespace path
