#pragma once

#include "baron.hpp"
#include "boss.hpp"
#include "shapes.hpp"
#include "waves.hpp"

#include <cellcade/resources.hpp>

#include <bitset>

namespace hindenburg {

/// What the rules read from the assets. It is shared by every game.
struct Setting {
    cellcade::SpriteSet sprites;
    Shapes shapes;
    Waves waves;
};

/// Throws Error if the sprites or the waves are unplayable.
const Setting& loadSetting(cellcade::Resources& resources);

enum class Difficulty : std::uint8_t { Easy, Normal, Hard };
inline constexpr auto difficultyNames = std::to_array<std::string_view>({"easy", "normal", "hard"});

constexpr std::string_view nameOf(Difficulty difficulty) {
    return difficultyNames[static_cast<int>(difficulty)];
}

/// Where a game begins.
enum class Start : std::uint8_t { Beginning, Arsenal, Quarry, Endless };

enum class Stage : std::uint8_t { Title, Planes, BossFight, BossFalling, Victory, Defeat };

/// Something that has just happened and can be heard.
enum class Cue : std::uint8_t { Shot, Hit, Kill, Blast, Damage, Spin, PickUp, Siren, Warning, Rocket, Throw, Tracer };
inline constexpr auto cueNames = std::to_array<std::string_view>(
    {"shot", "hit", "kill", "blast", "damage", "spin", "pick-up", "siren", "warning", "rocket", "throw", "tracer"});

/// A pick-up under its parachute.
struct Parcel {
    Gift gift = Gift::Guns;
    Point origin;
    int age = 0;

    /// It drifts back and down, but never below the Baron's reach.
    Point position() const;
    void persist(Archive& archive);
};

/// What is left to see of an event. It has no effect on play.
struct Burst {
    enum class Type : std::uint8_t { Spark, Small, Large, Rubble, Shock, Glitter };
    static constexpr int lifetime = 60;

    Type type = Type::Spark;
    Point position;
    /// Floats up from it: the points won, or the name of a gift.
    std::string label;
    /// The plane that falls out of it.
    std::optional<Kind> wreck;
    int age = 0;

    void persist(Archive& archive);
};

/// One game. A round is some waves and then a boss; winning takes two, and endless play starts with the third.
class World {
public:
    static constexpr int fullLives = 3;
    static constexpr int roundsToWin = 2;
    static constexpr int comboTicks = 170;
    static constexpr int clockTicks = 7 * ticksPerSecond;
    static constexpr int fallingTicks = 240;
    /// How long victory or defeat is shown before the game counts as over.
    static constexpr int endingTicks = 200;
    /// How long fire is ignored once the game is over, so that a late tap does not skip the high score's initials.
    static constexpr int graceTicks = 2 * ticksPerSecond;
    /// The stretches of hull that can be torn open, from the bow.
    static constexpr int bays = 4;

    World(const Setting& setting, Difficulty chosen, Start start = Start::Beginning);

    void tick(const Controls& controls, cellcade::Random& random);
    void persist(Archive& archive);

    const Shapes& shapes() const { return setting_->shapes; }
    int lives() const { return fullLives - static_cast<int>(tornBays.size()); }
    bool endless() const { return round >= roundsToWin && stage != Stage::Victory; }
    bool inPlay() const { return stage == Stage::Planes || stage == Stage::BossFight || stage == Stage::BossFalling; }
    bool over() const { return (stage == Stage::Victory || stage == Stage::Defeat) && stageTicks >= endingTicks; }
    bool offersAnother() const { return over() && stageTicks >= endingTicks + graceTicks; }
    int multiplier() const { return std::min(8, 1 + chain / 3); }
    /// The speed of foes, as a percentage of the usual.
    int pace() const;
    /// How many planes come before this round's boss.
    int planesInRound() const;

    Body airshipBody() const { return {shapes().airship, airshipHome + Point{0, sway(clock, 400, 3)}}; }
    Body baronBody() const { return {shapes().baron[1 + baron.push.y / 3], baron.position}; }
    /// There must be a boss.
    Body bossBody() const { return {shapes().bosses[static_cast<int>(boss->kind)], boss->position()}; }
    Body bodyOf(const Parcel& parcel) const {
        return {shapes().gifts[static_cast<int>(parcel.gift)], parcel.position()};
    }
    static constexpr int middleOfBay(int bay) { return 50 - 27 * bay; }

    Difficulty difficulty;
    Stage stage = Stage::Planes;
    int stageTicks = 0;
    int clock = 0;
    /// Also the number of bosses beaten.
    int round = 0;
    int wavesSent = 0;
    int planesSent = 0;
    int untilWave = 2 * ticksPerSecond;

    /// One for each life that she has lost.
    std::vector<int> tornBays;
    Baron baron;
    std::vector<Bullet> bullets;
    std::vector<Foe> foes;
    /// There is one during Stage::BossFight and Stage::BossFalling, and it may stay on after a defeat.
    std::optional<Boss> boss;
    std::vector<Parcel> parcels;
    std::vector<Burst> bursts;

    std::int64_t score = 0;
    int kills = 0;
    /// Kills in quick succession, and the ticks left to add another.
    int chain = 0;
    int chainTicks = 0;
    /// Ticks for which foes move at half speed.
    int slowed = 0;
    int shake = 0;

    /// What the latest tick made heard, by Cue. It is not saved.
    std::bitset<cueNames.size()> cues;

private:
    // world.cpp: the course of the game.
    void enter(Stage next);
    void direct(cellcade::Random& random);
    void sendWaves(cellcade::Random& random);
    void summonBoss();
    void sinkBoss(cellcade::Random& random);
    void moveFoes();
    void add(const std::vector<Foe>& more);
    void sound(Cue cue) { cues.set(static_cast<std::size_t>(cue)); }

    // combat.cpp: what touches what.
    void fight();
    void resolve(Foe& foe);
    void shootBoss();
    void destroy(const Foe& foe, bool earned);
    void clearSky(Point centre, bool earned);
    void strikeAirship(Point place);
    void knockBaron();
    void collect(Gift gift);

    const Setting* setting_;
};

} // namespace hindenburg
