#pragma once

#include "field.hpp"

#include <array>

namespace hindenburg {

/// The planes come first.
enum class Kind : std::uint8_t { Scout, Weaver, Diver, Gunner, Racer, Bomber, Rocket, Torpedo, Stone, Boulder, Tracer };
inline constexpr int planeKinds = 6;
inline constexpr int foeKinds = 11;

constexpr bool isPlane(Kind kind) {
    return kind <= Kind::Bomber;
}
constexpr bool isRock(Kind kind) {
    return kind == Kind::Stone || kind == Kind::Boulder;
}

enum class Gift : std::uint8_t { Guns, Repair, Clock, Bomb };
inline constexpr auto giftNames = std::to_array<std::string_view>({"guns", "repair", "clock", "bomb"});

constexpr std::string_view nameOf(Gift gift) {
    return giftNames[static_cast<int>(gift)];
}

struct Traits {
    /// After this percentage of its time, it has flown that percentage of its way.
    struct Milestone {
        int time;
        int way;
    };

    std::string_view name; ///< Also that of its sprite.
    int health;
    int points;
    int flightTicks; ///< At the usual pace.
    std::array<Milestone, 2> timetable{{{30, 30}, {70, 70}}};
};

const Traits& traitsOf(Kind kind);

/// A curve that crosses the field at an even rate, while its height follows a cubic Bézier.
struct Path {
    /// The progress at its end.
    static constexpr int whole = 4096;

    Point from;
    Point to;
    int earlyHeight = 0;
    int lateHeight = 0;

    /// It can be followed past its end.
    Point at(int progress) const;
    void persist(Archive& archive);
};

/// The point within the airship that is attacked from this height. From high or low it is far back, so that no one
/// place guards all of her.
Point aimFrom(int lane);

/// Anything that flies at the airship or the Baron. Its whole flight is settled when it is made, so the picture can
/// warn of it exactly, and a tick only adds one to its age.
struct Foe {
    Kind kind = Kind::Scout;
    Path path;
    int duration = 1;
    /// Negative while it waits to set off.
    int age = 0;
    int health = 1;
    /// Ticks for which it still shows a hit.
    int flash = 0;
    std::optional<Gift> gift;

    /// `pace` is a percentage of the usual speed.
    static Foe launch(Kind kind, const Path& path, int delay, int pace);

    bool flying() const { return age >= 0; }
    /// Whether it has flown past its aim, or burnt out if it is a tracer.
    bool spent() const;
    /// Whether it is hanging back, as a gunner does to shoot and a diver before it dives.
    bool lingering() const;
    Point position(int ticksAhead = 0) const;
    /// From -2, climbing steeply, to 2, diving steeply.
    int tilt() const;

    void persist(Archive& archive);
};

/// A shot from `from` through `target`, which burns out before it could reach the airship.
Foe tracerAt(Point target, Point from, int delay, int pace);

} // namespace hindenburg
