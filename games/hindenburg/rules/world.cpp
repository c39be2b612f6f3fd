#include "world.hpp"

namespace hindenburg {
namespace {

using cellcade::Random;

constexpr int planesInEndlessRound = 20;
constexpr int lastRound = 9999;
/// By difficulty, as percentages.
constexpr std::array paces{75, 100, 128};
constexpr std::array bossStrengths{70, 100, 120};

} // namespace

const Setting& loadSetting(cellcade::Resources& resources) {
    const std::string& sprites = resources.asset("sprites.txt");
    const std::string& waves = resources.asset("waves.csv");
    return resources.shared("setting", [&] {
        const cellcade::SpriteSet set = cellcade::SpriteSet::parse(sprites);
        return Setting{set, Shapes(set), parseWaves(waves)};
    });
}

Point Parcel::position() const {
    return {origin.x - age / 2, std::min(origin.y + age / 12, airspace.bottom() - 8) + sway(age, 100, 3)};
}

void Parcel::persist(Archive& archive) {
    archive.field("gift", gift, Gift::Guns, Gift::Bomb);
    persistPoint(archive, "origin", origin);
    archive.field("age", age, 0, 5000);
}

void Burst::persist(Archive& archive) {
    archive.field("type", type, Type::Spark, Type::Glitter);
    persistPoint(archive, "position", position);
    archive.field("label", label);
    archive.field("wreck", wreck, Kind::Scout, Kind::Bomber);
    archive.field("age", age, 0, lifetime);
}

World::World(const Setting& setting, Difficulty chosen, Start start) : difficulty(chosen), setting_(&setting) {
    if (start == Start::Beginning) {
        return;
    }
    baron.guns = 2;
    round = static_cast<int>(start) - static_cast<int>(Start::Arsenal);
    if (start != Start::Endless) {
        summonBoss();
    }
}

int World::pace() const {
    // A boss grows restless, so that it cannot be kept alive and milked for points.
    constexpr int patientSeconds = 100;
    const int impatience = boss ? std::max(0, boss->age / ticksPerSecond - patientSeconds) : 0;
    return std::min(400, paces[static_cast<int>(difficulty)] + 12 * round + impatience);
}

int World::planesInRound() const {
    if (round >= roundsToWin) {
        return planesInEndlessRound;
    }
    int planes = 0;
    for (const Wave& wave : setting_->waves[round]) {
        planes += wave.count;
    }
    return planes;
}

void World::tick(const Controls& controls, Random& random) {
    cues.reset();
    clock = (clock + 1) % longestCount;
    stageTicks = std::min(stageTicks + 1, longestCount);
    countDown(shake);
    std::erase_if(bursts,
                  [](Burst& burst) { return ++burst.age >= (burst.type == Burst::Type::Spark ? 8 : Burst::lifetime); });
    std::erase_if(bullets, [](Bullet& bullet) {
        bullet.position = bullet.position + Point{Bullet::speed, bullet.drift};
        return ++bullet.age >= Bullet::lifetime || !field.contains(bullet.position);
    });
    std::erase_if(parcels, [](Parcel& parcel) {
        ++parcel.age;
        return parcel.position().x < -10;
    });
    if (!inPlay()) {
        baron.fly({baron.stickTowards(Baron::escortStation)}, bullets);
        return;
    }

    if (baron.fly(controls, bullets)) {
        sound(Cue::Shot);
    }
    countDown(slowed);
    if (slowed % 2 == 0) {
        moveFoes();
        direct(random);
    }
    if (inPlay()) {
        fight();
    }
}

void World::enter(Stage next) {
    stage = next;
    stageTicks = 0;
}

void World::direct(Random& random) {
    countDown(chainTicks);
    chain = chainTicks > 0 ? chain : 0;
    if (stage == Stage::Planes) {
        sendWaves(random);
    } else if (stage == Stage::BossFalling) {
        sinkBoss(random);
    } else if (const std::vector<Foe> missiles = boss->tick(baron.position, pace(), random); !missiles.empty()) {
        add(missiles);
        sound(Cue::Warning);
    }
}

void World::sendWaves(Random& random) {
    constexpr int breather = 30;
    untilWave = foes.empty() && wavesSent > 0 ? std::min(untilWave, breather) : untilWave;
    countDown(untilWave);
    if (untilWave > 0) {
        return;
    }
    const Waves& waves = setting_->waves;
    if (endless() ? planesSent >= planesInEndlessRound : wavesSent >= std::ssize(waves[round])) {
        if (foes.empty()) {
            summonBoss();
        }
        return;
    }
    Wave wave = endless() ? random.pick(random.pick(waves)) : waves[round][wavesSent];
    if (endless() && random.oneIn(2)) {
        wave.height = 100 - wave.height;
    }
    add(planesOf(wave, pace(), random));
    ++wavesSent;
    planesSent += wave.count;
    untilWave = wave.seconds * ticksPerSecond * 100 / pace();
}

void World::summonBoss() {
    const int strength = bossStrengths[static_cast<int>(difficulty)];
    boss = Boss::arrive(round % 2 == 0 ? BossKind::Arsenal : BossKind::Quarry, endless() ? strength * 3 / 4 : strength);
    enter(Stage::BossFight);
    sound(Cue::Siren);
}

void World::sinkBoss(Random& random) {
    constexpr int lifeBonus = 5000;
    if (stageTicks % 7 == 0 && stageTicks < fallingTicks - Burst::lifetime) {
        const Point offset{random.between(-45, 45), random.between(-30, 30) + stageTicks * stageTicks / 300};
        bursts.push_back({random.oneIn(3) ? Burst::Type::Rubble : Burst::Type::Large, boss->position() + offset});
        shake = 8;
        sound(stageTicks % 28 == 0 ? Cue::Blast : Cue::Kill);
    }
    if (stageTicks < fallingTicks) {
        return;
    }
    boss.reset();
    round = std::min(round + 1, lastRound);
    wavesSent = planesSent = 0;
    untilWave = 2 * ticksPerSecond;
    enter(round == roundsToWin ? Stage::Victory : Stage::Planes);
    if (stage == Stage::Victory) {
        score += lives() * lifeBonus;
        parcels.clear();
    }
}

void World::moveFoes() {
    constexpr int gunnerReload = 65;
    std::vector<Foe> tracers;
    for (Foe& foe : foes) {
        ++foe.age;
        countDown(foe.flash);
        if (foe.age == 0 && !isPlane(foe.kind)) {
            const Cue cue = isRock(foe.kind) ? Cue::Throw : Cue::Rocket;
            sound(foe.kind == Kind::Tracer ? Cue::Tracer : cue);
        }
        if (foe.kind == Kind::Gunner && foe.lingering() && foe.age % gunnerReload == 0) {
            tracers.push_back(tracerAt(baron.position, foe.position() - Point{12, 0}, 1, pace()));
        }
    }
    std::erase_if(foes, [](const Foe& foe) { return foe.spent(); });
    add(tracers);
}

void World::add(const std::vector<Foe>& more) {
    foes.insert(foes.end(), more.begin(), more.end());
}

void World::persist(Archive& archive) {
    archive.field("difficulty", difficulty, Difficulty::Easy, Difficulty::Hard);
    archive.field("stage", stage, Stage::Title, Stage::Defeat);
    archive.field("stageTicks", stageTicks, 0, stage == Stage::BossFalling ? fallingTicks : longestCount);
    archive.field("clock", clock, 0, longestCount);
    archive.field("round", round, 0, lastRound);
    archive.field("wavesSent", wavesSent, 0, longestCount);
    archive.field("planesSent", planesSent, 0, longestCount);
    archive.field("untilWave", untilWave, 0, longestCount);
    archive.field("tornBays", tornBays, 0, bays - 1);
    archive.require(lives() >= 0 && (lives() == 0) == (stage == Stage::Defeat), "she is lost with her third life");
    archive.field("baron", baron);
    archive.field("bullets", bullets);
    archive.field("foes", foes);
    archive.field("boss", boss);
    archive.require(boss || (stage != Stage::BossFight && stage != Stage::BossFalling), "a boss fight has a boss");
    archive.field("parcels", parcels);
    archive.field("bursts", bursts);
    archive.field("score", score, 0, std::int64_t{1} << 50);
    archive.field("kills", kills, 0, longestCount);
    archive.field("chain", chain, 0, longestCount);
    archive.field("chainTicks", chainTicks, 0, comboTicks);
    archive.field("slowed", slowed, 0, clockTicks);
    archive.field("shake", shake, 0, ticksPerSecond);
}

} // namespace hindenburg
