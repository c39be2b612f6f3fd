#include "path/map/generate.hpp"
#include "path/play/trace.hpp"
#include "support/catch.hpp"

#include <numbers>
#include <queue>
#include <set>

namespace path {
namespace {

using cellcade::Grid;
using cellcade::Random;

/// The rules, written again without any of the search's tables. Costs are real numbers; 0 means not allowed.
double stepCost(const Weights& map, Rules rules, Point from, Point to) {
    const auto open = [&](Point cell) { return map.contains(cell) && map[cell] > 0 ? 1 : 0; };
    const Point gap = to - from;
    if (open(from) + open(to) < 2 || std::max(std::abs(gap.x), std::abs(gap.y)) != 1) {
        return 0;
    }
    if (gap.x == 0 || gap.y == 0) {
        return map[to];
    }
    const int sides = open({from.x, to.y}) + open({to.x, from.y});
    const bool allowed =
        (rules.moves == Moves::Eight && sides == 2) || (rules.moves == Moves::CuttingCorners && sides > 0);
    const double length = rules.metric == rootTwo ? std::numbers::sqrt2 : 1.4;
    return allowed ? map[to] * length : 0;
}

/// The distance to every cell, or -1.
Grid<double> plainDijkstra(const Weights& map, Rules rules, Point start) {
    Grid<double> distances(map.size(), -1);
    std::priority_queue<std::tuple<double, int, int>> queue;
    if (map[start] > 0) {
        queue.emplace(0, start.x, start.y);
    }
    while (!queue.empty()) {
        const auto [negated, x, y] = queue.top();
        queue.pop();
        if (distances[{x, y}] < 0) {
            distances[{x, y}] = -negated;
            for (int around = 0; around < 9; ++around) {
                const Point next{x + around % 3 - 1, y + around / 3 - 1};
                if (const double cost = stepCost(map, rules, {x, y}, next); cost > 0 && distances[next] < 0) {
                    queue.emplace(negated - cost, next.x, next.y);
                }
            }
        }
    }
    return distances;
}

Point anyCell(Size size, Random& random) {
    return {random.below(size.width), random.below(size.height)};
}

/// Sides on and beside the width of a word, and walls from none to too many, in specks, blocks or a maze.
Weights awkwardMap(Random& random, bool weighted) {
    constexpr std::array sides{1, 2, 3, 7, 20, 31, 62, 63, 64, 65, 127, 128, 129};
    Size size{random.pick(sides), sides[random.below(10)]};
    size = random.oneIn(2) ? size : Size{size.height, size.width};
    Weights map = random.oneIn(6) ? digMaze(size, {}, random) : Weights(size, plain);
    const int blockSide = random.pick(std::array{1, 1, 3, 12});
    const int blocks =
        static_cast<int>(size.area()) * random.pick(std::array{0, 1, 10, 25, 45}) / 100 / blockSide / blockSide;
    for (int block = 0; block < blocks + (weighted ? 20 : 0); ++block) {
        const Range range =
            Range::at(anyCell(size, random), {random.between(1, blockSide), random.between(1, blockSide)})
                .intersection(Range::at({}, size));
        const int weight = weighted && !random.oneIn(3) ? random.pick(std::array{2, 3, 9, heaviest}) : wall;
        for (int y = range.y; y < range.bottom(); ++y) {
            std::fill_n(&map[{range.x, y}], range.width, weight);
        }
    }
    return map;
}

Rules anyRules(Random& random) {
    return {random.oneIn(2) ? rootTwo : tenAndFourteen, static_cast<Moves>(random.below(3))};
}

/// What is wrong with the finder's answer, if anything.
std::string faultOf(Finder& finder, const Weights& map, const Plan& plan, Query query, double best, bool optimal) {
    const Result result = finder.find(query);
    const std::vector<Point> cells = finder.path();
    if (!result.cost || best < 0) {
        return !result.cost && best < 0 && cells.empty() ? "" : "wrong about whether there is a path";
    }
    double walked = 0;
    for (std::size_t index = 1; index < cells.size(); ++index) {
        const double cost = stepCost(map, plan.rules, cells[index - 1], cells[index]);
        if (cost == 0) {
            return "the path has a step that is not allowed";
        }
        walked += cost;
    }
    if (cells.front() != query.start || cells.back() != query.end ||
        std::abs(walked - plan.rules.metric.length(*result.cost)) > 1e-7) {
        return "the path is not the one that was reported";
    }
    return optimal && std::abs(walked - best) > 1e-7 ? "the path is not the best" : "";
}

TEST_CASE("Every method finds a legal path, and the best unless it says that it may not") {
    Random random(1);
    for (int trial = 0; trial < 250; ++trial) {
        const Weights map = awkwardMap(random, random.oneIn(2));
        const Rules rules = anyRules(random);
        const Point start = anyCell(map.size(), random);
        const Grid<double> best = plainDijkstra(map, rules, start);
        for (std::size_t choice = 0; choice < methodNames.size() * heuristicNames.size(); ++choice) {
            const Plan plan{static_cast<Method>(choice % methodNames.size()),
                            static_cast<Heuristic>(choice / methodNames.size()), rules};
            const Atlas atlas(map, plan);
            Finder finder(atlas);
            for (int query = 0; query < 3; ++query) {
                const Point end = anyCell(map.size(), random);
                CAPTURE(trial, choice, query);
                REQUIRE(
                    faultOf(finder, map, plan, {start, end}, best[end], plan.flaw(atlas.weighted()).empty()).empty());
            }
        }
    }
}

TEST_CASE("Jump points are optimal however the map is prepared") {
    Random random(2);
    for (int trial = 0; trial < 400; ++trial) {
        Weights map = awkwardMap(random, false);
        const Point landmark = anyCell(map.size(), random);
        map[landmark] = plain;
        const Plan plan{.method = Method::JumpPoints, .rules = {random.oneIn(2) ? rootTwo : tenAndFourteen}};
        Atlas atlas(map, plan);
        atlas.prepare(static_cast<Atlas::Preparation>(trial % 3), landmark);
        Finder finder(atlas);
        for (int starts = 0; starts < 3; ++starts) {
            const Point start = anyCell(map.size(), random);
            const Grid<double> best = plainDijkstra(map, plan.rules, start);
            for (int query = 0; query < 40; ++query) {
                const Point end = query == 0 ? start : anyCell(map.size(), random);
                CAPTURE(trial, starts, query);
                REQUIRE(faultOf(finder, map, plan, {start, end}, best[end], true).empty());
            }
        }
    }
}

TEST_CASE("A map is prepared only as far as its queries repay") {
    Random random(3);
    const Query across{{0, 0}, {100, 100}};
    const Weights maze = digMaze({101, 101}, across, random);
    const auto preparationFor = [&](std::size_t count) {
        return Atlas(maze, {Method::JumpPoints}).prepareFor(std::vector(count, across));
    };
    CHECK(preparationFor(1) == Atlas::Preparation::None);
    CHECK(preparationFor(1000) == Atlas::Preparation::TableAndLandmarks);
}

TEST_CASE("A query takes the same work whatever was asked before it") {
    Random random(4);
    const Query across{{0, 0}, {63, 63}};
    const Atlas atlas(scatterWalls({64, 64}, across, 20, random), {GENERATE(Method::AStar, Method::JumpPoints)});
    Finder finder(atlas);
    const std::int64_t fresh = finder.find(across).expanded;
    finder.find({across.end, {2, 1}});
    CHECK(finder.find(across).expanded == fresh);
    CHECK(finder.find(across).expanded == fresh);
}

TEST_CASE("Only the plans that can miss the best path say so") {
    const auto isSure = [](Method method, Heuristic heuristic, Moves moves, bool weighted) {
        return Plan{method, heuristic, {tenAndFourteen, moves}}.flaw(weighted).empty();
    };
    CHECK(isSure(Method::AStar, Heuristic::Tightest, Moves::CuttingCorners, true));
    CHECK(isSure(Method::AStar, Heuristic::Euclidean, Moves::Eight, true));
    CHECK(isSure(Method::AStar, Heuristic::Manhattan, Moves::Four, true));
    CHECK(isSure(Method::Dijkstra, Heuristic::Manhattan, Moves::Eight, true));
    CHECK(isSure(Method::BreadthFirst, Heuristic::Tightest, Moves::Four, false));
    CHECK_FALSE(isSure(Method::AStar, Heuristic::Manhattan, Moves::Eight, false));
    CHECK_FALSE(isSure(Method::BreadthFirst, Heuristic::Tightest, Moves::Eight, false));
    CHECK_FALSE(isSure(Method::BreadthFirst, Heuristic::Tightest, Moves::Four, true));
    CHECK_FALSE(isSure(Method::Greedy, Heuristic::Tightest, Moves::Four, false));
    CHECK(Estimate({Method::AStar, Heuristic::Euclidean, {tenAndFourteen}}, {100, 100})({0, 0}) <= 1400);
}

TEST_CASE("The whole numbers that stand for 1 and √2 solve Pell's equation") {
    const auto straight = static_cast<std::uint64_t>(rootTwo.straight);
    const auto diagonal = static_cast<std::uint64_t>(rootTwo.diagonal);
    CHECK(diagonal * diagonal + 1 == 2 * straight * straight);
}

TEST_CASE("The open list always gives a lowest key") {
    Random random(5);
    const int spread = GENERATE(3, 300, 5000, 1'000'000);
    OpenList list(GENERATE(0, 100'000));
    std::vector<Cost> keys{10'000'000};
    std::multiset<Cost> model{keys[0]};
    list.start(keys[0], 0);
    for (int turn = 0; turn < 5000 && !model.empty(); ++turn) {
        const Cost lowest = *model.begin();
        REQUIRE(keys[list.pop()] == lowest);
        model.erase(model.begin());
        for (int pushes = random.between(turn < 50 ? 1 : 0, 3); pushes > 0; --pushes) {
            keys.push_back(lowest + random.between(-spread / 20, spread));
            model.insert(keys.back());
            list.push(keys.back(), keys.size() - 1);
        }
    }
    std::multiset<Cost> left;
    list.drain([&](Node node) { left.insert(keys[node]); });
    CHECK(left == model);
    CHECK(list.empty());
}

TEST_CASE("A search stops when it is cancelled") {
    const Atlas atlas(Weights({400, 400}, plain), {Method::Dijkstra});
    const Result result = Finder(atlas, [] { return true; }).find({{0, 0}, {399, 399}});
    CHECK_FALSE(result.cost);
    CHECK(result.expanded < 40'000);
}

TEST_CASE("At each step of a trace, the head of the queue is expanded next, at the cost that it shows") {
    Random random(6);
    for (int trial = 0; trial < 30; ++trial) {
        const Query across{{0, 0}, {24, 14}};
        const Weights map = trial % 3 == 0 ? raiseHills({25, 15}, random) : scatterWalls({25, 15}, across, 20, random);
        const Plan plan{.method = static_cast<Method>(trial % 5), .rules = trial < 15 ? Rules{} : anyRules(random)};
        const Trace trace({{cellcade::TiledGrid(map), across.start, across.end}, plan});
        const Grid<double> best = plainDijkstra(map, plan.rules, across.start);
        const bool exact = plan.method == Method::AStar || plan.method == Method::Dijkstra;
        for (int step = 0; step < trace.expansions(); ++step) {
            const std::vector<Trace::Entry> queue = trace.queue(step, 1000);
            CAPTURE(trial, step);
            REQUIRE(std::ssize(queue) == trace.openCount(step));
            const Trace::Entry& head = queue.front();
            REQUIRE(trace.stateOf(head.cell, step) == Trace::State::Open);
            REQUIRE(trace.current(step + 1) == head.cell);
            REQUIRE((!exact || std::abs(plan.rules.metric.length(head.g) - best[head.cell]) < 1e-7));
        }
        CHECK(trace.entryOf(across.end, trace.lastStep())->g == trace.cost());
        CHECK(trace.isOnPath(across.end, trace.expansions() + 1));
        CHECK_FALSE(trace.isOnPath(across.start, trace.lastStep() - 1));
        CHECK(trace.isOnPath(across.start, trace.lastStep()));
    }
}

TEST_CASE("A maze joins any two cells that it was dug for") {
    Random random(7);
    for (int trial = 0; trial < 200; ++trial) {
        const Size size{random.between(1, 12), random.between(1, 12)};
        const Query query{anyCell(size, random), anyCell(size, random)};
        CHECK(plainDijkstra(digMaze(size, query, random), {}, query.start)[query.end] >= 0);
    }
}

} // namespace
} // namespace path
