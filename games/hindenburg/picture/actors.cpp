#include "layers.hpp"

namespace hindenburg {
namespace {

bool blinking(int clock) {
    return clock / 5 % 2 == 0;
}

/// Dots that run along the course of a missile that has yet to leave, and a mark where it will strike.
void paintCourse(const Canvas& canvas, const Foe& foe, int clock) {
    const Art& art = canvas.art;
    constexpr int spacing = Path::whole / 26;
    const int drawn = std::min(Path::whole, (Boss::warningTicks + foe.age) * Path::whole / 20);
    const Body hull{art.hours[0].airship, airshipHome};
    for (int progress = clock * 6 % spacing; progress < drawn; progress += spacing) {
        const Point place = foe.path.at(progress);
        if (foe.kind == Kind::Tracer ? place.x < clearOfAirship : hull.covers(place)) {
            if (foe.kind != Kind::Tracer) {
                canvas.put(art.crosshair, place);
            }
            break;
        }
        canvas.dot(place + Point{1, 1}, art.ink, 2);
        canvas.dot(place, foe.kind == Kind::Tracer ? art.white : art.yellow, 2);
    }
}

void paintWarning(const Canvas& canvas, const Foe& foe, int clock) {
    if (foe.flying() || foe.age < -Boss::warningTicks) {
        return;
    }
    if (foe.kind == Kind::Racer && blinking(clock)) {
        canvas.put(canvas.art.alert, {field.right() - 9, foe.path.from.y});
    } else if (!isPlane(foe.kind)) {
        paintCourse(canvas, foe, clock);
    }
}

/// Smoke along the way that it has come.
void paintTrail(const Canvas& canvas, const Foe& foe, Point tail, int length) {
    constexpr int spacing = 6;
    for (int age = foe.age % spacing; age < std::min(length, foe.age); age += spacing) {
        canvas.faded(Canvas::opaque - age * 12 / length)
            .put(once(canvas.art.smoke, age, length * 3 / 2), foe.position(-age) + tail + Point{age / 4, -age / 12});
    }
}

void paintFoe(const Canvas& canvas, const Foe& foe, const World& world) {
    const Art& art = canvas.art;
    const Body body = world.shapes().of(foe);
    const int reach = world.shapes().foes[static_cast<int>(foe.kind)][2].width() / 2;
    const Point tail{reach, -foe.tilt() * reach * 18 / 100};
    if (foe.kind == Kind::Rocket || foe.kind == Kind::Torpedo || foe.kind == Kind::Racer) {
        paintTrail(canvas, foe, tail + Point{5, 0}, foe.kind == Kind::Racer ? 18 : 42);
        canvas.put(looped(art.flame, world.clock, 3), body.centre + tail + Point{3, 0});
    } else if (isPlane(foe.kind)) {
        if (foe.health * 2 <= traitsOf(foe.kind).health) {
            paintTrail(canvas, foe, {}, 42);
        }
        canvas.put(looped(art.propeller, world.clock, 2), body.centre - tail - Point{1, 0});
    }
    // A large foe is hit all the time, so it only shimmers.
    canvas.put(body);
    if (foe.flash > 0) {
        canvas.faded(traitsOf(foe.kind).health > 8 ? 8 : Canvas::opaque).silhouette(body, art.white);
    }
    if (foe.kind == Kind::Diver && foe.lingering() && blinking(world.clock)) {
        canvas.put(art.alert, body.centre + Point{-reach - 8, 4});
    }
    if (foe.gift) {
        canvas.put(looped(art.twinkle, world.clock, 8), body.centre + Point{0, -body.sprite.height() / 2 - 3});
    }
}

void paintBoss(const Canvas& canvas, const World& world) {
    const Art& art = canvas.art;
    const Boss& boss = *world.boss;
    const int falling = world.stage == Stage::BossFalling ? world.stageTicks : 0;
    const int retreat = world.stage == Stage::Defeat ? std::min(world.stageTicks, 200) : 0;
    const Point shift{retreat + (falling > 0 ? sway(falling, 6, 1) : 0), falling * falling / 300};
    const Body body{world.bossBody().sprite, boss.position() + shift};

    if (boss.kind == BossKind::Quarry) {
        const bool cocked =
            boss.latestAttack().source == Source::Catapult &&
            std::ranges::none_of(world.foes, [](const Foe& foe) { return foe.age >= 0 && foe.age < 12; });
        canvas.put(art.catapult[cocked ? 0 : 1], body.centre + Point{-14, -29});
    } else {
        for (const Point engine : {Point{36, -27}, Point{36, 29}}) {
            canvas.put(looped(art.flame, world.clock, 3), body.centre + engine);
        }
    }
    canvas.put(body);
    if (falling == 0) {
        canvas.put(boss.flash > 0 ? art.glow.back() : art.glow[world.clock / 12 % 2], boss.eye() + shift);
    }
    for (const Foe& foe : world.foes) {
        if (foe.age < 0 && foe.age >= -Boss::warningTicks && boss.latestAttack().source != Source::Sky) {
            // The muzzle glows where it is now, not where it will be when the missile leaves.
            canvas.put(looped(art.twinkle, world.clock, 4), foe.path.from + body.centre - boss.position(-foe.age));
        }
    }
    // Each phase sets more of it alight.
    constexpr std::array fires{Point{8, -12}, Point{-10, 14}, Point{28, 6}, Point{-14, -16}};
    for (int fire = 0; fire < 2 * boss.phase(); ++fire) {
        const int tick = world.clock + fire * 11;
        for (int age = tick % 10; age < 50; age += 10) {
            const Point drift{age / 2, -age / 2};
            canvas.faded(Canvas::opaque - age / 4).put(once(art.smoke, age, 50), body.centre + fires[fire] + drift);
        }
        canvas.put(looped(art.fire, tick, 6), body.centre + fires[fire]);
    }
}

void paintBaron(const Canvas& canvas, const World& world) {
    const Art& art = canvas.art;
    const Baron& baron = world.baron;
    const Body body = world.baronBody();
    if (baron.spinning()) {
        const int turn = baron.dazed / 4 % 4;
        const Sprite& level = world.shapes().baron[1];
        const bool upright = turn % 2 == 1;
        const Point half =
            upright ? Point{level.height() / 2, level.width() / 2} : Point{level.width() / 2, level.height() / 2};
        canvas.faded(10).put(looped(art.smoke, baron.dazed, 3), baron.position + Point{9, -6});
        cellcade::draw(canvas.sheet, level, baron.position + canvas.offset - half,
                       {.transpose = upright, .mirrorX = turn == 1 || turn == 2, .mirrorY = turn >= 2});
        return;
    }
    const Canvas shown = canvas.faded(baron.dazed > 0 && blinking(baron.dazed) ? 8 : Canvas::opaque);
    const Point nose = baron.position + Point{world.shapes().baron[1].width() / 2, baron.push.y / 3};
    shown.put(looped(art.propeller, world.clock, 2), nose);
    shown.put(body);
    if (baron.reload > Baron::reloadTicks - 3) {
        canvas.put(art.muzzleFlash, nose + Point{4, -1});
    }
}

} // namespace

void paintActors(const Canvas& canvas, const World& world) {
    if (world.boss) {
        paintBoss(canvas, world);
    }
    for (const Foe& foe : world.foes) {
        paintWarning(canvas, foe, world.clock);
    }
    for (const Parcel& parcel : world.parcels) {
        canvas.put(world.bodyOf(parcel));
    }
    for (const Bullet& bullet : world.bullets) {
        canvas.faded(4 * (Bullet::lifetime - bullet.age)).put(world.shapes().bullet, bullet.position);
    }
    for (const Foe& foe : world.foes) {
        if (foe.flying()) {
            paintFoe(canvas, foe, world);
        }
    }
    paintBaron(canvas, world);
}

} // namespace hindenburg
