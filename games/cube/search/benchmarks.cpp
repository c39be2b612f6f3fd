#include "cube/search/benchmarks.hpp"

#include "cube/search/solver.hpp"
#include "cube/search/tables.hpp"

namespace cube {
namespace {

using cellcade::Measurement;
using cellcade::Task;

std::string withTables(const std::string& unit, const Solver& solver) {
    return unit + (solver.hasLargeTables() ? " (large tables)" : " (small tables)");
}

Measurement twentyMoves(Task& task, Solver::Use use) {
    const Solver solver(task, use);
    cellcade::Random random(1);
    const double seconds = cellcade::secondsPerCall([&] { solver.fast(randomCubies(random)); });
    return {.value = seconds * 1e3, .unit = withTables("ms a cube", solver)};
}

Measurement lengthAfterTenMilliseconds(Task& task) {
    constexpr int cubes = 150;
    const Solver solver(task);
    cellcade::Random random(2);
    double moves = 0;
    for (int cube = 0; cube < cubes; ++cube) {
        moves += solver.fast(randomCubies(random), {.time = std::chrono::milliseconds(10)}).value_or(Turns{}).size();
    }
    return {.value = moves / cubes, .unit = withTables("moves", solver)};
}

/// Nearly every cube needs more than 15 moves, so this times the whole of a search that a 15-move cube ends early.
Measurement ruleOutFifteen(Task& task) {
    const Solver solver(task);
    cellcade::Random random(3);
    const double seconds = cellcade::secondsPerCall([&] { solver.optimal(randomCubies(random), 15); });
    return {.value = seconds * 1e3, .unit = withTables("ms a cube", solver)};
}

Measurement buildSmallTables(Task& /*task*/) {
    return {.value = cellcade::secondsPerCall([] { const search::SmallTables tables; }) * 1e3, .unit = "ms"};
}

} // namespace

std::vector<cellcade::Benchmark> searchBenchmarks() {
    return {{"cube-fast", [](Task& task) { return twentyMoves(task, Solver::Use::BestTables); }},
            {"cube-fast-small", [](Task& task) { return twentyMoves(task, Solver::Use::SmallTables); }},
            {"cube-length-10ms", lengthAfterTenMilliseconds},
            {"cube-optimal-15", ruleOutFifteen},
            {"cube-small-tables", buildSmallTables}};
}

} // namespace cube
