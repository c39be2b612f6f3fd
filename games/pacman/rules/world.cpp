#include "world.hpp"

#include "targeting.hpp"

#include <algorithm>

namespace pacman {
namespace {

using cellcade::Random;
using Place = Ghost::Place;

constexpr std::array fruitDots{64, 176};
/// In pixels. A shared tile would let her pass through a fruit that comes towards her.
constexpr int fruitReach = 5;
constexpr int awardTicks = 2 * ticksPerSecond;

/// From the end of the opening to the ghosts' second and last reversal.
constexpr int firstChaseTicks = 20 * ticksPerSecond;
constexpr int flashTicks = 14;
constexpr int flashCount = 5;

constexpr int houseSpeed = Stride::pixelSpeed / 2;
constexpr int eyesSpeed = Stride::pixelSpeed * 2;

/// Counters stop or wrap at these, so that no game is long enough to overflow one.
constexpr int lastLevel = 1'000'000;
constexpr int stageTickCycle = 3600;
constexpr std::int64_t highestScore = 999'999'999'999;
constexpr int mostLives = 9;

} // namespace

World::World(const Mazes& allMazes, const Settings& settings)
    : mazes(&allMazes), logic(settings.logic), extraLifeAt(settings.extraLifeAt), lives(settings.lives) {
    startLevel(settings.firstLevel);
}

void World::steer(Direction direction) {
    heroine.wanted = direction;
    if (stage == Stage::Playing) {
        heroine.turnIfOpen(maze());
    }
}

void World::tick(Random& random) {
    if (hasEnded()) {
        return;
    }
    stageTicks = (stageTicks + 1) % stageTickCycle;
    if (stage == Stage::Playing) {
        play(random);
        return;
    }
    if (stage == Stage::GhostEaten) {
        // Everything waits, except the eyes of ghosts that were eaten earlier.
        for (const Ghost& ghost : ghosts) {
            if (ghost.name != lastEaten && ghost.isEaten()) {
                moveGhost(ghost.name, random);
            }
        }
    }
    if (stage != Stage::GameOver && stageTicks >= durationOf(stage)) {
        endStage();
    }
}

bool World::frightFlashes() const {
    const int flipsLeft = frightTicks / flashTicks;
    return frightTicks > 0 && flipsLeft < 2 * flashCount && flipsLeft % 2 == 0;
}

int World::elroy() const {
    if (elroySuspended || dotsLeft() == 0 || dotsEaten < level.elroyDots[0]) {
        return 0;
    }
    return dotsEaten < level.elroyDots[1] ? 1 : 2;
}

int World::heroineSpeed() const {
    return frightTicks > 0 ? level.speeds.energizedHeroine : level.speeds.heroine;
}

int World::speedOf(const Ghost& ghost) const {
    if (ghost.place != Place::Maze) {
        return ghost.isEaten() ? eyesSpeed : houseSpeed;
    }
    if (level.tunnelsSlowGhosts && maze().at(ghost.tile()) == Tile::Tunnel) {
        return level.speeds.tunnelGhost;
    }
    if (ghost.frightened) {
        return level.speeds.frightenedGhost;
    }
    return ghost.name == GhostName::Blinky && elroy() > 0 ? level.speeds.elroy[elroy() - 1] : level.speeds.ghost;
}

void World::begin(Stage next) {
    stage = next;
    stageTicks = 0;
}

void World::startLevel(int number) {
    level = Level::numbered(std::min(number, lastLevel));
    dots = maze().dots();
    dotsEaten = 0;
    house = {};
    elroySuspended = false;
    startLife();
}

void World::startLife() {
    takePlaces();
    begin(Stage::Ready);
}

void World::takePlaces() {
    heroine = {};
    for (int index = 0; index < ghostCount; ++index) {
        ghosts[index] = Ghost::atStart(static_cast<GhostName>(index));
    }
    fruit.reset();
    fruitAward = {};
    phaseTicks = 0;
    frightTicks = 0;
}

bool World::isEveryoneOnTrack() const {
    return maze().isCorridor(heroine.tile()) && (!fruit || fruit->isOnTrack(maze())) &&
           std::ranges::all_of(ghosts, [&](const Ghost& ghost) { return ghost.isOnTrack(maze()); });
}

void World::endStage() {
    if (stage == Stage::LevelClear) {
        startLevel(level.number + 1);
    } else if (stage != Stage::Dying) {
        begin(Stage::Playing);
        // Two ghosts can share her tile, and the second must not slip away during the pause for the first.
        meetGhosts();
    } else if (--lives == 0) {
        begin(Stage::GameOver);
    } else {
        house.lifeLost();
        elroySuspended = true;
        startLife();
    }
}

void World::play(Random& random) {
    runClocks();
    house.tick(ghosts, level);
    elroySuspended = elroySuspended && ghosts.back().place == Place::House;
    moveHeroine(random);
    if (dotsLeft() == 0) {
        begin(Stage::LevelClear);
        return;
    }
    for (const Ghost& ghost : ghosts) {
        moveGhost(ghost.name, random);
    }
    moveFruit();
    // Only now that all have moved: as in the arcade, two who swap tiles in one tick miss each other.
    meetGhosts();
}

void World::runClocks() {
    fruitAward.ticksLeft = std::max(0, fruitAward.ticksLeft - 1);
    if (frightTicks > 0) {
        --frightTicks;
        for (Ghost& ghost : ghosts) {
            ghost.frightened = ghost.frightened && frightTicks > 0;
        }
        return;
    }
    const int lastChange = level.openingTicks + firstChaseTicks;
    if (phaseTicks >= lastChange) {
        return;
    }
    ++phaseTicks;
    if (logic == GhostLogic::Arcade && (phaseTicks == level.openingTicks || phaseTicks == lastChange)) {
        for (Ghost& ghost : ghosts) {
            ghost.reversing = ghost.place != Place::Eyes;
        }
    }
}

void World::moveHeroine(Random& random) {
    if (heroine.haltTicks > 0) {
        --heroine.haltTicks;
        return;
    }
    for (int pixels = heroine.stride.pixels(heroineSpeed()); pixels > 0; --pixels) {
        heroine.step(maze());
        if (dots.contains(heroine.tile())) {
            eatDot(random);
        }
    }
}

void World::moveGhost(GhostName name, Random& random) {
    Ghost& ghost = ghosts[static_cast<int>(name)];
    for (int pixels = ghost.stride.pixels(speedOf(ghost)); pixels > 0; --pixels) {
        if (ghost.step()) {
            planAhead(ghost, *this, random);
        }
    }
}

void World::moveFruit() {
    if (!fruit) {
        return;
    }
    if (!fruit->tick(maze())) {
        fruit.reset();
    } else if (squaredDistance(fruit->position, heroine.position) <= fruitReach * fruitReach) {
        fruitAward = {fruit->position, pointsFor(fruit->kind), awardTicks};
        addPoints(fruitAward.points);
        fruit.reset();
    }
}

void World::eatDot(Random& random) {
    dots.erase(heroine.tile());
    ++dotsEaten;
    house.dotEaten(ghosts);
    const bool isEnergizer = maze().at(heroine.tile()) == Tile::Energizer;
    addPoints(isEnergizer ? energizerPoints : dotPoints);
    heroine.haltTicks = isEnergizer ? Heroine::longestHalt : 1;
    if (isEnergizer) {
        energize();
    }
    if (!fruit && std::ranges::count(fruitDots, dotsEaten) > 0) {
        fruit = Fruit::enter(fruitFor(level.number, random), maze(), random);
    }
}

void World::energize() {
    frightTicks = level.frightTicks;
    ghostsEaten = 0;
    for (Ghost& ghost : ghosts) {
        ghost.reversing = ghost.reversing || ghost.place == Place::Maze;
        ghost.frightened = frightTicks > 0 && !ghost.isEaten();
    }
}

void World::meetGhosts() {
    for (Ghost& ghost : ghosts) {
        if (ghost.place != Place::Maze || ghost.tile() != heroine.tile()) {
            continue;
        }
        if (!ghost.frightened) {
            begin(Stage::Dying);
            return;
        }
        ghost.becomeEyes();
        lastEaten = ghost.name;
        ghostsEaten = std::min(ghostsEaten + 1, ghostCount);
        addPoints(ghostPoints());
        begin(Stage::GhostEaten);
        return;
    }
}

void World::addPoints(int points) {
    if (score < extraLifeAt && score + points >= extraLifeAt) {
        lives = std::min(lives + 1, mostLives);
    }
    score = std::min(score + points, highestScore);
}

void Award::persist(Archive& archive) {
    persistPosition(archive, position);
    archive.field("points", points, 0, pointsFor(FruitKind::Banana));
    archive.field("ticksLeft", ticksLeft, 0, awardTicks);
}

void World::persist(Archive& archive) {
    int number = level.number;
    archive.field("level", number, 1, lastLevel);
    level = Level::numbered(number);

    // Those eaten rather than those left, so that a dot which is added to the maze appears at once.
    TileSet eaten = maze().dots().without(dots);
    archive.field("eaten", eaten);
    dots = maze().dots().without(eaten);
    dotsEaten = maze().dotCount() - dots.count();

    archive.field("logic", logic, GhostLogic::Arcade, GhostLogic::Sight);
    archive.field("extraLifeAt", extraLifeAt, 0, 1'000'000);
    archive.field("stage", stage, Stage::Ready, Stage::GameOver);
    archive.field("stageTicks", stageTicks, 0, stageTickCycle - 1);
    archive.field("score", score, 0, highestScore);
    archive.field("lives", lives, 0, mostLives);
    archive.field("heroine", heroine);
    archive.field("ghosts", ghosts);
    archive.field("house", house);
    archive.field("fruit", fruit);
    archive.field("phaseTicks", phaseTicks, 0, level.openingTicks + firstChaseTicks);
    archive.field("frightTicks", frightTicks, 0, level.frightTicks);
    archive.field("ghostsEaten", ghostsEaten, 0, ghostCount);
    archive.field("elroySuspended", elroySuspended);
    archive.field("lastEaten", lastEaten, GhostName::Blinky, GhostName::Sue);
    archive.field("fruitAward", fruitAward);

    archive.require((lives == 0) == (stage == Stage::GameOver), "the game is over when no lives are left");

    if (archive.loading() && !isEveryoneOnTrack()) {
        takePlaces();
        if (stage == Stage::Playing || stage == Stage::GhostEaten) {
            begin(Stage::Ready);
        }
    }
}

} // namespace pacman
