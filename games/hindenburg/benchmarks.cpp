#include "benchmarks.hpp"

#include "picture/screen.hpp"
#include "rules/autopilot.hpp"

namespace hindenburg {
namespace {

using cellcade::Measurement;
using cellcade::Random;
using cellcade::Task;

/// Plays game after game, with `fly(world)` at the controls.
template <class Fly>
Measurement timePlay(Task& task, Fly fly) {
    constexpr int ticksPerCall = 20'000;
    const World fresh(loadSetting(task.resources()), Difficulty::Normal);
    World world = fresh;
    Random random;
    const double seconds = cellcade::secondsPerCall([&] {
        for (int tick = 0; tick < ticksPerCall; ++tick) {
            world.tick(fly(world), random);
            if (!world.inPlay()) {
                world = fresh;
            }
        }
    });
    const double rate = ticksPerCall / seconds;
    return {rate, "ticks/s", "real time", ticksPerSecond, rate / ticksPerSecond};
}

Measurement timeRules(Task& task) {
    return timePlay(task, [](const World& world) { return Controls{{0, sway(world.clock, 160, 1)}, true}; });
}

Measurement timeAutopilot(Task& task) {
    return timePlay(task, autopilot);
}

/// The moment of both boss fights, on Hard, with the most in the air.
World busiestMoment(const Setting& setting) {
    const auto bustle = [](const World& world) { return world.foes.size() + world.bursts.size(); };
    World world(setting, Difficulty::Hard, Start::Arsenal);
    World busiest = world;
    Random random;
    while (world.inPlay()) {
        world.tick(autopilot(world), random);
        if (world.boss && bustle(world) > bustle(busiest)) {
            busiest = world;
        }
    }
    return busiest;
}

/// All that the game does in a frame: the copy that rewind keeps, the autopilot, the tick and the picture.
Measurement timeBossFrame(Task& task) {
    constexpr double frameMicroseconds = 1e6 / ticksPerSecond;
    const World busiest = busiestMoment(loadSetting(task.resources()));
    const Art& art = loadArt(task.resources());
    cellcade::Workbook book;
    Random random;
    const double seconds = cellcade::secondsPerCall([&] {
        World world = busiest;
        world.tick(autopilot(world), random);
        book.clear();
        paintScreen(book, world, art, {});
    });
    return {1e6 * seconds, "µs", "one frame", frameMicroseconds, frameMicroseconds / (1e6 * seconds)};
}

} // namespace

std::vector<cellcade::Benchmark> benchmarks() {
    return {{"hindenburg-rules", timeRules},
            {"hindenburg-autopilot", timeAutopilot},
            {"hindenburg-boss-frame", timeBossFrame}};
}

} // namespace hindenburg
