#include "scene.hpp"

using namespace pacman;
using enum Direction;

namespace {

/// With no dots on the top corridor, so that nothing halts her.
Scene bareScene(int level = 1) {
    Scene scene({.firstLevel = level});
    for (int y = 4; y < 12; ++y) {
        for (int x = 0; x < 28; ++x) {
            scene.dots.erase({x, y});
        }
    }
    return scene;
}

} // namespace

TEST_CASE("Everyone starts between columns 13 and 14, or two tiles to either side") {
    Scene scene;
    CHECK(scene.heroine.position == Point{111, 26 * 8 + 4});
    CHECK(scene.heroine.facing == Left);
    CHECK(scene.blinky().position == Point{111, 14 * 8 + 4});
    CHECK(scene.blinky().facing == Left);
    CHECK(scene.pinky().position == Point{111, 17 * 8 + 4});
    CHECK(scene.inky().position == Point{95, 17 * 8 + 4});
    CHECK(scene.sue().position == Point{127, 17 * 8 + 4});
}

TEST_CASE("In sixteen ticks she covers a fifth of her speed in pixels") {
    const auto [level, normal, energized] =
        GENERATE(table<int, int, int>({{1, 16, 18}, {2, 18, 19}, {4, 18, 19}, {5, 20, 20}, {20, 20, 20}, {21, 18, 0}}));
    const auto pixelsWith = [number = level](int frightTicks) {
        Scene scene({.firstLevel = number});
        scene.put({17, 20}, Left);
        scene.frightTicks = frightTicks;
        scene.run(16);
        return centreOf({17, 20}).x - scene.heroine.position.x;
    };
    CHECK(pixelsWith(0) == normal);
    CHECK((energized == 0 || pixelsWith(100) == energized));
}

TEST_CASE("A dot halts her for one tick and an energizer for three") {
    Scene scene;
    scene.put({5, 4}, Left);
    scene.dots.erase({5, 4});
    CHECK(scene.runUntil([&] { return scene.heroine.position == centreOf({2, 4}); }) == 3 * 8 + 3);
    CHECK(scene.score == 30);

    scene.put({1, 5}, Down);
    scene.dots.erase({1, 5});
    scene.runUntil([&] { return scene.score == 80; });
    const Point swallowing = scene.heroine.position;
    CHECK(scene.runUntil([&] { return scene.heroine.position != swallowing; }) == 4);
}

TEST_CASE("She stops at a tile's centre before a wall, and cannot enter the house") {
    Scene scene;
    scene.run(100);
    CHECK(scene.heroine.position == centreOf({9, 26}));

    scene = Scene();
    Scene::put(scene.blinky(), {5, 4}, Left);
    scene.put({13, 14}, Down);
    scene.run(10);
    CHECK(scene.heroine.position == centreOf({13, 14}));
}

TEST_CASE("A turn pressed early is kept until it fits") {
    Scene scene;
    scene.steer(Up);
    scene.run(20);
    CHECK(scene.heroine.facing == Left);
    scene.run(80);
    CHECK(scene.heroine.position == centreOf({9, 23}));
}

TEST_CASE("She reverses at any pixel") {
    Scene scene = bareScene();
    scene.put({6, 8}, Left);
    scene.run(GENERATE(range(1, 9)));
    const Point turn = scene.heroine.position;
    scene.steer(Right);
    scene.run();
    CHECK(scene.heroine.position == turn + Point{1, 0});
}

TEST_CASE("She cuts a corner diagonally, gaining a tick for each pixel of early turn") {
    const auto [from, turn, early] =
        GENERATE(table<Direction, Direction, int>({{Right, Up, 3}, {Left, Down, 4}, {Down, Left, 4}, {Up, Right, 3}}));
    constexpr Point crossing{9, 8};
    Scene scene = bareScene();
    scene.put(crossing - unit(from), from);
    scene.steer(turn);
    scene.runUntil([&] { return scene.heroine.tile() == crossing; });
    const Point entry = scene.heroine.position;
    CHECK(entry == centreOf(crossing) - unit(from) * early);
    scene.run();
    CHECK(scene.heroine.position == entry + unit(from) + unit(turn));
    // Through the centre it would take `early` ticks more.
    const Point goal = centreOf(crossing + unit(turn));
    CHECK(1 + scene.runUntil([&] { return scene.heroine.position == goal; }) == 8);
}

TEST_CASE("She can still turn past the centre of a junction") {
    Scene scene = bareScene();
    scene.put({9, 8}, Right);
    scene.run(4);
    scene.steer(Up);
    scene.run(8);
    CHECK(scene.heroine.position == centreOf({9, 7}));
}

TEST_CASE("A tunnel brings her out on the other side at full speed") {
    Scene scene;
    scene.put({1, 11}, Left);
    scene.run(7 * 8);
    CHECK(scene.heroine.position == centreOf({26, 11}));
    scene.steer(Right);
    scene.run(7 * 8);
    CHECK(scene.heroine.position == centreOf({1, 11}));
}

TEST_CASE("Under any steering she stays in the corridors, and a dot goes only when she eats it") {
    Scene scene({.lives = 5, .firstLevel = GENERATE(1, 3, 6, 10)});
    cellcade::Random hand(5);
    int faults = 0;
    for (int tick = 0; tick < 20'000 && scene.stage != Stage::GameOver; ++tick) {
        for (int taps = hand.oneIn(9) ? hand.between(1, 3) : 0; taps > 0; --taps) {
            scene.steer(hand.pick(directions));
        }
        const World before = scene;
        scene.run();
        before.dots.forEach(
            [&](Point tile) { faults += scene.dots.contains(tile) || tile == scene.heroine.tile() ? 0 : 1; });
        faults += scene.maze().isCorridor(scene.heroine.tile()) && scene.dots.count() == scene.dotsLeft() ? 0 : 1;
    }
    CHECK(faults == 0);
    CHECK(scene.dotsEaten > 20);
}
