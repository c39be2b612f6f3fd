#include "benchmarks.hpp"

#include "rules/autopilot.hpp"

namespace pacman {
namespace {

using cellcade::Measurement;
using cellcade::Task;

/// Plays game after game, steered by `steer(world, random)`. Pauses cost next to nothing, and are not counted.
template <class Steer>
Measurement timePlay(Task& task, Steer steer) {
    constexpr int ticksPerCall = 10'000;
    const Mazes& mazes = loadMazes(task.resources());
    World world(mazes);
    cellcade::Random random;
    const double seconds = cellcade::secondsPerCall([&] {
        for (int played = 0; played < ticksPerCall; played += world.stage == Stage::Playing ? 1 : 0) {
            steer(world, random);
            world.tick(random);
            if (world.stage == Stage::GameOver) {
                world = World(mazes);
            }
        }
    });
    const double rate = ticksPerCall / seconds;
    return {rate, "ticks/s", "real time", ticksPerSecond, rate / ticksPerSecond};
}

Measurement timeRules(Task& task) {
    return timePlay(task, [](World& world, cellcade::Random& random) {
        if (random.oneIn(16)) {
            world.steer(random.pick(directions));
        }
    });
}

Measurement timeAutopilot(Task& task) {
    Autopilot autopilot;
    return timePlay(task, [&](World& world, cellcade::Random&) {
        if (const std::optional<Direction> way = autopilot.choose(world)) {
            world.steer(*way);
        }
    });
}

} // namespace

std::vector<cellcade::Benchmark> benchmarks() {
    return {{"pacman-rules", timeRules}, {"pacman-autopilot", timeAutopilot}};
}

} // namespace pacman
