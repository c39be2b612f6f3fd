#include "foe.hpp"

#include <cstdlib>

namespace hindenburg {
namespace {

constexpr int longestFlight = 5000;

constexpr std::array<Traits, foeKinds> allTraits{{
    {"scout", 3, 100, 360},
    {"weaver", 2, 150, 380},
    {"diver", 4, 200, 350, {{{58, 42}, {74, 46}}}},
    {"gunner", 10, 300, 600, {{{12, 22}, {68, 27}}}},
    {"racer", 1, 250, 190},
    {"bomber", 28, 500, 620},
    {"rocket", 2, 50, 290, {{{12, 24}, {70, 66}}}},
    {"torpedo", 16, 300, 400, {{{35, 22}, {70, 58}}}},
    {"stone", 3, 50, 280, {{{14, 24}, {70, 70}}}},
    {"boulder", 14, 300, 380},
    {"tracer", 1, 0, 130},
}};

int progressOf(const Foe& foe, int age) {
    const int time = std::max(0, age) * Path::whole / foe.duration;
    const auto& [first, second] = traitsOf(foe.kind).timetable;
    const auto between = [&](Traits::Milestone start, Traits::Milestone end) {
        const int elapsed = time - start.time * Path::whole / 100;
        return start.way * Path::whole / 100 + elapsed * (end.way - start.way) / (end.time - start.time);
    };
    if (time * 100 < first.time * Path::whole) {
        return between({0, 0}, first);
    }
    return time * 100 < second.time * Path::whole ? between(first, second) : between(second, {100, 100});
}

} // namespace

const Traits& traitsOf(Kind kind) {
    return allTraits[static_cast<int>(kind)];
}

Point Path::at(int progress) const {
    const std::int64_t done = std::min(progress, 2 * whole);
    const std::int64_t left = whole - done;
    const std::int64_t height = left * left * left * from.y + 3 * left * left * done * earlyHeight +
                                3 * left * done * done * lateHeight + done * done * done * to.y;
    constexpr std::int64_t cube = std::int64_t{whole} * whole * whole;
    return {from.x + static_cast<int>((to.x - from.x) * done / whole), static_cast<int>((height + cube / 2) / cube)};
}

void Path::persist(Archive& archive) {
    persistPoint(archive, "from", from);
    persistPoint(archive, "to", to);
    archive.field("earlyHeight", earlyHeight, -2000, 2000);
    archive.field("lateHeight", lateHeight, -2000, 2000);
}

Point aimFrom(int lane) {
    const int offset = lane - airshipHome.y;
    return airshipHome + Point{62 - std::abs(offset) * 4 / 5, offset / 10 - 2};
}

Foe Foe::launch(Kind kind, const Path& path, int delay, int pace) {
    const Traits& traits = traitsOf(kind);
    return {.kind = kind,
            .path = path,
            .duration = traits.flightTicks * 100 / pace,
            .age = -delay,
            .health = traits.health};
}

bool Foe::spent() const {
    return age > duration || (kind == Kind::Tracer && position().x < clearOfAirship);
}

bool Foe::lingering() const {
    const auto& [first, second] = traitsOf(kind).timetable;
    const bool slow = (second.way - first.way) * 2 < second.time - first.time;
    return slow && age * 100 >= first.time * duration && age * 100 < second.time * duration;
}

Point Foe::position(int ticksAhead) const {
    const int then = std::min(age + ticksAhead, 2 * duration);
    const int progress = progressOf(*this, then);
    Point place = path.at(progress);
    if (kind == Kind::Weaver) {
        // The weave dies away, so that it still ends on the airship.
        const int reach = std::clamp((Path::whole - progress) / 50, 0, 20);
        place.y = std::clamp(place.y + sway(progress, Path::whole * 2 / 7, reach), airspace.y, airspace.bottom());
    }
    return place;
}

int Foe::tilt() const {
    const Point step = position(8) - position(-8);
    return lingering() ? 0 : std::clamp(step.y * 5 / std::max(1, std::abs(step.x)), -2, 2);
}

void Foe::persist(Archive& archive) {
    archive.field("kind", kind, Kind::Scout, Kind::Tracer);
    archive.field("path", path);
    archive.field("duration", duration, 1, longestFlight);
    archive.field("age", age, -longestFlight, longestFlight);
    archive.field("health", health, 1, 1000);
    archive.field("flash", flash, 0, ticksPerSecond);
    archive.field("gift", gift, Gift::Guns, Gift::Bomb);
}

Foe tracerAt(Point target, Point from, int delay, int pace) {
    constexpr int range = 230;
    const int drop = std::clamp((target.y - from.y) * range / std::max(1, from.x - target.x), -range / 2, range / 2);
    const Path straight{from, from + Point{-range, drop}, from.y + drop / 3, from.y + drop * 2 / 3};
    return Foe::launch(Kind::Tracer, straight, delay, pace);
}

} // namespace hindenburg
