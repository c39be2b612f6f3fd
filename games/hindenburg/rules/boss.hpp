#pragma once

#include "foe.hpp"

#include <cellcade/random.hpp>

#include <vector>

namespace hindenburg {

enum class BossKind : std::uint8_t { Arsenal, Quarry };

/// Where on a boss an attack comes from.
enum class Source : std::uint8_t { Pods, Mouth, Catapult, Sky };

struct Attack {
    std::string_view name;
    Kind missile;
    Source source;
    int count;
    /// Ticks from one missile to the next.
    int stagger;
    /// The heights that the first and the last swing out to.
    int firstLane;
    int lastLane;
    /// Whether every other missile takes the opposite side of the airship.
    bool alternates = false;
};

struct Boss {
    static constexpr int phases = 3;
    static constexpr int entranceTicks = 200;
    /// How long an attack is shown before its first missile leaves, whatever the pace.
    static constexpr int warningTicks = 70;

    BossKind kind = BossKind::Arsenal;
    int fullHealth = 1;
    int health = 1;
    int age = 0;
    /// Ticks until it plans its next attack.
    int rest = entranceTicks;
    int attacksMade = 0;
    /// The phase in which it planned the latest attack.
    int attackPhase = 0;
    /// Ticks for which its eye still shows a hit.
    int flash = 0;

    /// `strength` is a percentage of the usual health.
    static Boss arrive(BossKind kind, int strength);

    std::string_view name() const { return kind == BossKind::Arsenal ? "The Arsenal" : "The Quarry"; }
    /// From 0, by thirds of its health.
    int phase() const { return std::min(phases - 1, (fullHealth - health) * phases / fullHealth); }
    /// It cannot be hurt until it has.
    bool hasArrived() const { return age >= entranceTicks; }
    Point position(int ticksAhead = 0) const;
    /// Shots at this height do double damage.
    Point eye(int ticksAhead = 0) const;
    const Attack& latestAttack() const;

    /// Gives the missiles of the attack that it plans in this tick, if any. They wait at least `warningTicks`.
    std::vector<Foe> tick(Point baron, int pace, cellcade::Random& random);

    void persist(Archive& archive);
};

/// The stones that a boulder breaks into. None if it is too near the airship for them to be stopped.
std::vector<Foe> piecesOf(const Foe& broken, int pace);

} // namespace hindenburg
