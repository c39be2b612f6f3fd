#pragma once

#include "field.hpp"

#include <vector>

namespace hindenburg {

/// A stick and a button: all that a person or the autopilot has.
struct Controls {
    /// Each of x and y is -1, 0 or 1.
    Point stick;
    bool fire = false;
};

struct Bullet {
    static constexpr int speed = 6;
    /// It falls short of the far edge, so that shooting early means leaving the airship's side.
    static constexpr int lifetime = 26;

    Point position;
    /// Pixels a tick, downwards.
    int drift = 0;
    int age = 0;

    void persist(Archive& archive);
};

/// The player's triplane. A collision sends him into a spin, but he cannot be killed.
struct Baron {
    static constexpr int mostGuns = 3;
    static constexpr int reloadTicks = 8;
    /// Pixels a tick, at full speed.
    static constexpr int speed = 2;
    /// After a knock he spins, and then flies untouchable for a while.
    static constexpr int spinTicks = 50;
    static constexpr int safeTicks = 110;

    /// Where he flies beside her on the title and after the end, clear of the lettering.
    static constexpr Point escortStation{150, 134};

    Point position{200, 92};
    /// For how many ticks the stick has been held each way, up to a few. Negative is left or up.
    Point push;
    int guns = 1;
    int reload = 0;
    int dazed = 0;

    bool spinning() const { return dazed > safeTicks; }
    /// The stick that takes him to `goal` and stops there.
    Point stickTowards(Point goal) const;

    /// One tick. Adds what he fires to `bullets`, and tells whether he did.
    bool fly(const Controls& controls, std::vector<Bullet>& bullets);
    /// Costs a gun.
    void knock();

    void persist(Archive& archive);
};

} // namespace hindenburg
