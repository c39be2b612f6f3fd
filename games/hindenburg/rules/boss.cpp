#include "boss.hpp"

namespace hindenburg {
namespace {

constexpr Attack salvo{"Salvo", Kind::Rocket, Source::Pods, 4, 24, 44, 84};
constexpr Attack pincer{"Pincer", Kind::Rocket, Source::Pods, 4, 56, 40, 56, true};
constexpr Attack torpedo{"Torpedo", Kind::Torpedo, Source::Mouth, 1, 0, 70, 70};
constexpr Attack flak{"Flak", Kind::Tracer, Source::Mouth, 5, 6, -56, 56};
constexpr Attack barrage{"Barrage", Kind::Rocket, Source::Pods, 8, 25, 28, 156};
constexpr Attack lob{"Lob", Kind::Stone, Source::Catapult, 4, 34, 26, 62};
constexpr Attack spit{"Spit", Kind::Stone, Source::Mouth, 4, 26, 150, 104};
constexpr Attack boulder{"Boulder", Kind::Boulder, Source::Catapult, 1, 0, 44, 44};
constexpr Attack rockfall{"Rockfall", Kind::Stone, Source::Sky, 5, 38, 40, 76};
constexpr Attack landslide{"Landslide", Kind::Stone, Source::Mouth, 8, 26, 158, 30};

/// For each boss and phase, the attacks that it goes round.
using Routine = std::array<const Attack*, 4>;
constexpr std::array<std::array<Routine, Boss::phases>, 2> routines{{
    {{{&salvo, &pincer, &salvo, &torpedo}, {&torpedo, &pincer, &flak, &salvo}, {&barrage, &flak, &torpedo, &pincer}}},
    {{{&lob, &spit, &lob, &boulder}, {&boulder, &spit, &rockfall, &lob}, {&landslide, &boulder, &rockfall, &spit}}},
}};
constexpr std::array<int, Boss::phases> restTicks{110, 75, 45};

int mirrored(int lane) {
    return 2 * airshipHome.y - lane;
}

/// A curve that swings out to about `lane` on its way to the airship.
Path arc(Point from, int lane) {
    const Point to = aimFrom(lane);
    const int pull = (8 * lane - from.y - to.y) / 6;
    return {from, to, pull, pull};
}

Path pathOf(Source source, Point boss, int lane) {
    switch (source) {
    case Source::Pods:
        return arc(boss + Point{-26, lane < airshipHome.y ? -27 : 29}, lane);
    case Source::Mouth:
        return arc(boss + Point{-42, 11}, lane);
    case Source::Catapult:
        return arc(boss + Point{-24, -34}, lane);
    case Source::Sky:
        break;
    }
    return {{field.right() - 2 * lane, 0}, aimFrom(lane), lane / 2, lane};
}

} // namespace

Boss Boss::arrive(BossKind kind, int strength) {
    const int health = (kind == BossKind::Arsenal ? 900 : 1300) * strength / 100;
    return {.kind = kind, .fullHealth = health, .health = health};
}

Point Boss::position(int ticksAhead) const {
    const int then = age + ticksAhead;
    const int toCome = std::max(0, entranceTicks - then);
    return {358 + toCome * toCome / 300 + sway(then, 310, 4), 98 + sway(then, 560, 32)};
}

Point Boss::eye(int ticksAhead) const {
    return position(ticksAhead) + Point{-31, -5};
}

const Attack& Boss::latestAttack() const {
    const Routine& routine = routines[static_cast<int>(kind)][attackPhase];
    return *routine[std::max(0, attacksMade - 1) % routine.size()];
}

std::vector<Foe> Boss::tick(Point baron, int pace, cellcade::Random& random) {
    age = std::min(age + 1, longestCount);
    countDown(rest);
    if (rest > 0) {
        return {};
    }
    attacksMade = phase() == attackPhase ? attacksMade % longestCount + 1 : 1;
    attackPhase = phase();
    const Attack& attack = latestAttack();
    const int stagger = attack.stagger * 100 / pace;
    // Stones are thrown upwards or spat, but rockets can go either way round.
    const bool flipped = kind == BossKind::Arsenal && random.oneIn(2);
    const int shift = random.between(-5, 5);

    std::vector<Foe> missiles;
    for (int index = 0; index < attack.count; ++index) {
        const int delay = warningTicks + index * stagger;
        const int lane =
            attack.firstLane + (attack.lastLane - attack.firstLane) * index / std::max(1, attack.count - 1) + shift;
        const bool opposite = flipped != (attack.alternates && index % 2 == 1);
        const Path path = pathOf(attack.source, position(delay), opposite ? mirrored(lane) : lane);
        missiles.push_back(attack.missile == Kind::Tracer
                               ? tracerAt({std::min(baron.x, clearOfAirship), baron.y + lane}, path.from, delay, pace)
                               : Foe::launch(attack.missile, path, delay, pace));
    }
    rest = warningTicks + attack.count * stagger + restTicks[attackPhase] * 100 / pace;
    return missiles;
}

void Boss::persist(Archive& archive) {
    archive.field("kind", kind, BossKind::Arsenal, BossKind::Quarry);
    archive.field("fullHealth", fullHealth, 1, 100'000);
    archive.field("health", health, 0, fullHealth);
    archive.field("age", age, 0, longestCount);
    archive.field("rest", rest, 0, longestCount);
    archive.field("attacksMade", attacksMade, 0, longestCount);
    archive.field("attackPhase", attackPhase, 0, phases - 1);
    archive.field("flash", flash, 0, ticksPerSecond);
}

std::vector<Foe> piecesOf(const Foe& broken, int pace) {
    const Point place = broken.position();
    std::vector<Foe> pieces;
    for (int spread = -24; spread <= 24 && place.x > clearOfAirship + 20; spread += 24) {
        const int lane = std::clamp(place.y + spread, airspace.y + 6, airspace.bottom() - 12);
        pieces.push_back(Foe::launch(Kind::Stone, arc(place, lane), 0, pace));
    }
    return pieces;
}

} // namespace hindenburg
