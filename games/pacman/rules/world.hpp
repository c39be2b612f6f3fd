#pragma once

#include "fruit.hpp"
#include "ghost.hpp"
#include "heroine.hpp"
#include "house.hpp"
#include "level.hpp"

#include <optional>
#include <type_traits>

namespace pacman {

inline constexpr int dotPoints = 10;
inline constexpr int energizerPoints = 50;

enum class GhostLogic : std::uint8_t { Arcade, Sight };

/// What an arcade's owner would choose.
struct Settings {
    GhostLogic logic = GhostLogic::Arcade;
    int lives = 3;
    int extraLifeAt = 10'000; ///< 0 for never.
    int firstLevel = 1;
};

/// Play, and the pauses between.
enum class Stage : std::uint8_t { Ready, Playing, GhostEaten, Dying, LevelClear, GameOver };

/// How long a stage lasts; 0 for play, which does not end by the clock.
constexpr int durationOf(Stage stage) {
    constexpr std::array ticks{150, 0, 60, 190, 180, 120};
    return ticks[static_cast<int>(stage)];
}

/// Points shown where they were won.
struct Award {
    Point position;
    int points = 0;
    int ticksLeft = 0; ///< It shows while this is positive.

    void persist(Archive& archive);
};

/// A whole game's state and rules. It is a few hundred plain bytes, so a snapshot or a look ahead is a copy.
struct World {
    const Mazes* mazes;
    GhostLogic logic;
    int extraLifeAt;

    Level level;
    Stage stage = Stage::Ready;
    int stageTicks = 0; ///< Since the stage began. In play it wraps round, and only animates.
    std::int64_t score = 0;
    int lives; ///< The one in play included.

    TileSet dots; ///< Those that are left, energizers included.
    int dotsEaten = 0;
    Heroine heroine;
    Ghosts ghosts;
    House house;
    std::optional<Fruit> fruit;

    int phaseTicks = 0; ///< Of play in this life, fright left out.
    int frightTicks = 0;
    int ghostsEaten = 0; ///< On this energizer.
    /// After a death Blinky is his ordinary self until Sue is out.
    bool elroySuspended = false;
    GhostName lastEaten = GhostName::Blinky;
    Award fruitAward;

    /// `allMazes` must outlive the world and its copies.
    explicit World(const Mazes& allMazes, const Settings& settings = {});

    /// Asks for a turn, which is made at once if it fits and is kept until it does if not.
    void steer(Direction direction);
    void tick(cellcade::Random& random);

    const Maze& maze() const { return (*mazes)[level.maze]; }
    int dotsLeft() const { return maze().dotCount() - dotsEaten; }
    /// Whether "Game over" has had its time on show. From then on a tick changes nothing.
    bool hasEnded() const { return stage == Stage::GameOver && stageTicks >= durationOf(stage); }
    bool inOpening() const { return phaseTicks < level.openingTicks; }
    /// Whether frightened ghosts are showing white, to warn that fright is about to end.
    bool frightFlashes() const;
    /// Blinky's gear as Cruise Elroy: 0, 1 or 2.
    int elroy() const;
    /// What the last ghost to be eaten was worth.
    int ghostPoints() const { return 100 << ghostsEaten; }
    int heroineSpeed() const;
    int speedOf(const Ghost& ghost) const;

    /// The maze may have been edited since the save. If that has left anyone in a wall, all go back to their places.
    void persist(Archive& archive);

private:
    void begin(Stage next);
    void startLevel(int number);
    void startLife();
    void takePlaces();
    bool isEveryoneOnTrack() const;
    void endStage();

    void play(cellcade::Random& random);
    void runClocks();
    void moveHeroine(cellcade::Random& random);
    void moveGhost(GhostName name, cellcade::Random& random);
    void moveFruit();
    void eatDot(cellcade::Random& random);
    void energize();
    void meetGhosts();
    void addPoints(int points);
};

static_assert(std::is_trivially_copyable_v<World>);

} // namespace pacman
