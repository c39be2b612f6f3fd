#include "autopilot.hpp"

#include <algorithm>

namespace pacman {
namespace {

constexpr int horizonTicks = 160;
/// Points are worth this much less for each tick of waiting, which makes her take the nearest first.
constexpr double patience = 0.992;

// What is worth doing or avoiding, in points.
constexpr double deathCost = 1e6;
constexpr double closeCallCost = 400;
constexpr double turnBackCost = 6;
constexpr double energizerCost = 220;
constexpr double levelWorth = 500;
constexpr double costPerTileToDot = 0.1;
constexpr double costPerTileToPrey = 8;
/// With no more dots than this left, it stops saving energizers.
constexpr int endgameDots = 10;

/// One way that play might go.
struct Line {
    World world;
    cellcade::Random guesses;
    int ticks = 0;
    double weight = 1;
    double worth = 0;
};

/// Tries every choice at every junction as far as the horizon.
class Search {
public:
    explicit Search(const World& world) {
        std::vector<Point> goals = preyIn(world);
        costPerTile_ = goals.empty() ? costPerTileToDot : costPerTileToPrey;
        if (goals.empty()) {
            world.dots.forEach([&](Point tile) { goals.push_back(tile); });
        }
        toGoal_ = world.maze().distancesTo(std::move(goals), Maze::Wrap::ThroughTunnels);
    }

    /// The worth of the best line that goes on from `line` by `way`.
    double worthOf(Line line, Direction way) const {
        while (true) {
            line.world.steer(way);
            if (!playToNextTile(line)) {
                return finalWorth(line);
            }
            const Heroine& heroine = line.world.heroine;
            const Exits exits = line.world.maze().exits(heroine.tile()).onward(heroine.facing);
            if (exits.count() > 1) {
                return bestOf(line, exits);
            }
            way = exits.first();
        }
    }

private:
    static std::vector<Point> preyIn(const World& world) {
        std::vector<Point> tiles;
        for (const Ghost& ghost : world.ghosts) {
            if (ghost.frightened && ghost.place == Ghost::Place::Maze && world.frightTicks > 2 * ticksPerSecond) {
                tiles.push_back(ghost.tile());
            }
        }
        if (tiles.empty() && world.fruit) {
            tiles.push_back(tileOf(world.fruit->position));
        }
        return tiles;
    }

    /// A guess about the ghosts may be wrong, so she leaves a margin.
    static bool isCloseCall(const World& world) {
        return std::ranges::any_of(world.ghosts, [&](const Ghost& ghost) {
            return ghost.place == Ghost::Place::Maze && (!ghost.frightened || world.frightTicks < tileSize) &&
                   squaredDistance(ghost.tile(), world.heroine.tile()) <= 2;
        });
    }

    /// False if the line has ended.
    static bool playToNextTile(Line& line) {
        World& world = line.world;
        const Point from = world.heroine.tile();
        const std::int64_t score = world.score;
        const int dotsEaten = world.dotsEaten;
        while (world.stage == Stage::GhostEaten || (world.stage == Stage::Playing && world.heroine.tile() == from)) {
            if (world.stage == Stage::Playing) {
                ++line.ticks;
                line.weight *= patience;
            }
            world.tick(line.guesses);
        }
        const bool spentEnergizer = world.dotsEaten > dotsEaten && world.dotsLeft() > endgameDots &&
                                    world.level.frightTicks > 0 &&
                                    world.maze().at(world.heroine.tile()) == Tile::Energizer;
        const double cost = (spentEnergizer ? energizerCost : 0) + (isCloseCall(world) ? closeCallCost : 0);
        line.worth += line.weight * (static_cast<double>(world.score - score) - cost);
        return world.stage == Stage::Playing && line.ticks < horizonTicks;
    }

    double bestOf(const Line& line, Exits exits) const {
        double best = std::numeric_limits<double>::lowest();
        for (const Direction way : directions) {
            if (exits.has(way)) {
                best = std::max(best, worthOf(line, way));
            }
        }
        return best;
    }

    double finalWorth(const Line& line) const {
        if (line.world.stage == Stage::Playing) {
            return line.worth - costPerTile_ * toGoal_[line.world.heroine.tile()];
        }
        return line.worth + line.weight * (line.world.stage == Stage::LevelClear ? levelWorth : -deathCost);
    }

    Distances toGoal_;
    double costPerTile_;
};

} // namespace

std::optional<Direction> Autopilot::choose(const World& world) {
    const Heroine& heroine = world.heroine;
    if (world.stage != Stage::Playing) {
        decidedAt_.reset();
        return std::nullopt;
    }
    if (decidedAt_ == heroine.tile()) {
        return std::nullopt;
    }
    decidedAt_ = heroine.tile();

    const Search search(world);
    const Line now{world, cellcade::Random(world.score)};
    return world.maze().exits(heroine.tile()).cheapest([&](Direction way) {
        return (way == opposite(heroine.facing) ? turnBackCost : 0) - search.worthOf(now, way);
    });
}

} // namespace pacman
