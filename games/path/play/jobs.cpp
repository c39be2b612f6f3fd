#include "path/play/jobs.hpp"

#include "path/formats/map_file.hpp"
#include "path/map/generate.hpp"

#include <chrono>

namespace path {

using cellcade::Archive;
using cellcade::Task;

std::shared_ptr<const Trace> SearchJob::run(Task& task) const {
    task.progress(-1, "Searching");
    return std::make_shared<const Trace>(problem, [&] { return task.cancelled(); });
}

void Trial::persist(Archive& archive) {
    archive.field("cost", cost, 0, unreached);
    archive.field("steps", steps, 0, INT32_MAX);
    archive.field("expanded", expanded, 0, INT32_MAX);
    archive.field("milliseconds", milliseconds);
}

void CompareJob::persist(Archive& archive) {
    problem.persist(archive);
    archive.field("timed", timed);
}

Comparison CompareJob::run(Task& task) const {
    using Clock = std::chrono::steady_clock;
    const Weights weights = problem.board.weights();
    // On a small map one run is over too soon to time well, so the best of several counts.
    const std::size_t runs = timed ? std::clamp<std::size_t>(100'000 / weights.size().area(), 1, 20) : 1;
    Comparison comparison;
    for (std::size_t method = 0; method < comparison.size() && !task.cancelled(); ++method) {
        task.progress(static_cast<double>(method) / comparison.size(), "Comparing the methods");
        Plan plan = problem.plan;
        plan.method = static_cast<Method>(method);
        Trial& trial = comparison[method];
        for (std::size_t run = 0; run < runs; ++run) {
            const Clock::time_point began = Clock::now();
            const Atlas atlas(weights, plan);
            Finder finder(atlas, [&] { return task.cancelled(); });
            const Result result = finder.find({problem.board.start, problem.board.end});
            const double taken = std::chrono::duration<double, std::milli>(Clock::now() - began).count();
            trial = {.cost = result.cost,
                     .steps = std::max(0, static_cast<int>(finder.path().size()) - 1),
                     .expanded = static_cast<int>(result.expanded),
                     .milliseconds =
                         timed ? std::optional(std::min(taken, trial.milliseconds.value_or(taken))) : std::nullopt};
        }
    }
    return comparison;
}

void GenerateJob::persist(Archive& archive) {
    archive.field("board", board);
    archive.field("kind", kind, Kind::Obstacles, Kind::Hills);
    archive.field("percent", percent, 0, 100);
    archive.field("seed", seed);
}

NewBoard GenerateJob::run(Task& task) const {
    task.progress(-1, "Making a map");
    cellcade::Random random(seed);
    const Size size = board.cells.size();
    Board made = board;
    if (kind == Kind::Obstacles) {
        made.cells = cellcade::TiledGrid(scatterWalls(size, {board.start, board.end}, percent, random));
    } else if (kind == Kind::Maze) {
        made.cells = cellcade::TiledGrid(digMaze(size, {board.start, board.end}, random));
    } else {
        made.cells = cellcade::TiledGrid(raiseHills(size, random));
    }
    return {made};
}

void ReadJob::persist(Archive& archive) {
    archive.field("fileName", fileName);
    archive.field("text", text);
    archive.field("terrainCosts", terrainCosts, 0, heaviest);
}

NewBoard ReadJob::run(Task& task) const {
    task.progress(-1, "Reading the map");
    try {
        MapFile file = readMap(text);
        const Query corners = farCorners(weightsOf(file.cells, terrainCosts)).value_or(Query{});
        return {{cellcade::TiledGrid(file.cells), file.start.value_or(corners.start), file.end.value_or(corners.end),
                 terrainCosts},
                std::move(file.remarks)};
    } catch (const cellcade::Error& fault) {
        throw cellcade::Error("cannot open {}: {}", fileName, fault.what());
    }
}

void WriteJob::persist(Archive& archive) {
    archive.field("board", board);
    archive.field("csv", csv);
}

WriteJob::File WriteJob::run(Task& task) const {
    task.progress(-1, "Writing the map");
    return csv ? File{"grid.csv", writeCsvGrid(board)} : File{"grid.map", writeMovingAi(board.weights())};
}

} // namespace path
