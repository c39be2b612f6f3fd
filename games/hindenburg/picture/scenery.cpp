#include "layers.hpp"

namespace hindenburg {
namespace {

constexpr int groundLine = 189;

/// The same few clouds come round again and again, the nearer ones faster.
void paintClouds(const Canvas& canvas, const Scenery& scenery, int travel) {
    struct Cloud {
        int size;
        Point start;
        int speed; ///< In sixteenths of a pixel a tick.
    };
    constexpr auto clouds = std::to_array<Cloud>({{0, {90, 52}, 2},
                                                  {0, {400, 84}, 2},
                                                  {0, {560, 30}, 2},
                                                  {1, {280, 38}, 4},
                                                  {1, {610, 106}, 4},
                                                  {2, {520, 66}, 8}});
    constexpr int margin = 60;
    constexpr int lap = 700;
    for (const Cloud& cloud : clouds) {
        const int x = (cloud.start.x + margin + lap - travel * cloud.speed / 16 % lap) % lap - margin;
        canvas.put(scenery.clouds[cloud.size], {x, cloud.start.y});
    }
}

/// Helium does not burn: it streams white from each tear.
void paintLeak(const Canvas& canvas, Point tear, int clock) {
    constexpr int puffs = 14;
    constexpr int spacing = 4;
    for (int puff = puffs - 1; puff >= 0; --puff) {
        const int age = clock % spacing + puff * spacing;
        const int wobble = sway(clock / spacing - puff, 5, 2);
        const Point place = tear + Point{-age * age / 70 - age / 3, -6 - age / 2 + wobble};
        canvas.faded(2 * Canvas::opaque - age / 2 - 2)
            .silhouette({once(canvas.art.smoke, age, puffs * spacing), place}, canvas.art.white);
    }
}

void paintAirship(const Canvas& canvas, const Scenery& scenery, const World& world) {
    constexpr int sinkingTicks = 190;
    const int sunk = world.stage == Stage::Defeat ? std::min(world.stageTicks, sinkingTicks) : 0;
    // She goes down by the stern.
    const int pitch = sunk / 12;
    const Sprite pitched = pitch > 0 ? turned(scenery.airship, pitch) : Sprite();
    const Point afloat = sunk < sinkingTicks ? world.airshipBody().centre : airshipHome;
    const Body hull{pitch > 0 ? pitched : scenery.airship, afloat + Point{0, sunk * sunk / 500}};

    canvas.put(hull);
    for (const Point engine : {Point{-31, 14}, Point{5, 16}}) {
        if (sunk == 0) {
            canvas.put(looped(canvas.art.propeller, world.clock, 3), hull.centre + engine);
        }
    }
    for (const int bay : world.tornBays) {
        const int along = World::middleOfBay(bay);
        const Point tear = hull.centre + Point{along, (bay % 2 == 0 ? -8 : -3) - along * pitch / 100};
        canvas.decal({canvas.art.tear, tear}, hull);
        paintLeak(canvas, tear, world.clock + bay * 2);
    }
}

void paintHour(const Canvas& canvas, const World& world, int round) {
    const Scenery& scenery = canvas.art.hours[round % canvas.art.hours.size()];
    // After a defeat the land slows to a stop.
    constexpr int stoppingTicks = 200;
    const int since = world.stage == Stage::Defeat ? world.stageTicks : 0;
    const int slowing = std::min(since, stoppingTicks);
    const int travel = std::max(0, world.clock - since + slowing - slowing * slowing / (2 * stoppingTicks));

    const Canvas still{canvas.sheet, canvas.art, {}, canvas.opacity};
    still.strip(scenery.sky, field.bottom(), 0);
    still.strip(scenery.stars, 112, 0);
    still.put(scenery.light, round % 3 == 1 ? Point{196, 129} : Point{112, 36});
    canvas.strip(scenery.cloudBank, 160, travel / 16);
    canvas.strip(scenery.mountains, 170, travel / 8);
    paintClouds(canvas, scenery, travel);
    canvas.strip(scenery.hills, 178, travel / 4);
    canvas.strip(scenery.fields, groundLine, travel / 2);
    paintAirship(canvas, scenery, world);
    canvas.strip(scenery.trees, groundLine + 1, travel);
}

} // namespace

void paintScenery(const Canvas& canvas, const World& world) {
    // A cell that the user has erased from the sky must not show the paper.
    canvas.sheet.fill(field, canvas.art.ink);
    paintHour(canvas, world, world.round);

    constexpr int dissolveTicks = 3 * Canvas::opaque;
    if (const int into = world.stageTicks - (World::fallingTicks - dissolveTicks);
        world.stage == Stage::BossFalling && into > 0) {
        paintHour(canvas.faded(into / 3), world, world.round + 1);
    }
}

} // namespace hindenburg
