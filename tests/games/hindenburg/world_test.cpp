#include "scene.hpp"

using namespace hindenburg;

namespace {

/// Level with the Baron of an empty scene, and in range.
constexpr Point ahead{260, 40};

void shootDown(Scene& scene, Kind kind) {
    scene.hang(kind, ahead);
    for (int tick = 0; tick < 400 && !scene.foes.empty() && scene.foes.front().kind == kind; ++tick) {
        scene.run(1, firing);
    }
}

void ram(Scene& scene, Point place = airshipHome) {
    scene.hang(Kind::Scout, place);
    scene.run(1);
}

/// The damage done by one bullet at this height above or below the boss's eye.
int damageAt(Scene scene, int offset) {
    const int before = scene.boss->health;
    scene.bullets.push_back({scene.boss->eye(1) + Point{-Bullet::speed, offset}});
    scene.run(1);
    return before - scene.boss->health;
}

} // namespace

TEST_CASE("Whatever hits the airship is destroyed and costs one of three lives") {
    Scene scene = Scene::empty();
    const auto kind = static_cast<Kind>(GENERATE(range(0, foeKinds - 1)));
    for (int left = 2; left >= 0; --left) {
        CHECK(scene.inPlay());
        scene.hang(kind, airshipHome);
        scene.run(1);
        CHECK(scene.lives() == left);
        CHECK(scene.foes.empty());
    }
    CHECK(scene.stage == Stage::Defeat);
    CHECK(scene.score == 0);
    CHECK(!scene.over());
    scene.run(World::endingTicks);
    CHECK(scene.over());
}

TEST_CASE("The blast of a hit takes the rest of the wave, and tears the nearest whole bay") {
    Scene scene = Scene::empty();
    scene.hang(Kind::Bomber, {300, 150}).gift = Gift::Guns;
    ram(scene, {150, 92});
    CHECK(scene.foes.empty());
    CHECK(scene.parcels.empty());
    ram(scene, {150, 92});
    CHECK(scene.tornBays == std::vector{0, 1});
}

TEST_CASE("A foe takes as many bullets as it has health, rockets and stones included") {
    const auto kind = static_cast<Kind>(GENERATE(range(0, foeKinds - 1)));
    Scene scene = Scene::empty();
    scene.hang(kind, ahead);
    int shots = 0;
    for (; scene.score == 0 && shots < 100; ++shots) {
        scene.bullets.push_back({scene.foes.front().position() - Point{Bullet::speed, 0}});
        scene.run(1);
    }
    CHECK(shots == traitsOf(kind).health);
    CHECK(scene.score == traitsOf(kind).points);
    CHECK(scene.foes.size() == (kind == Kind::Boulder ? 3 : 0));
}

TEST_CASE("Bullets fall short of the far edge") {
    Scene scene = Scene::empty();
    scene.hang(Kind::Scout, {400, 40});
    scene.run(200, firing);
    CHECK(scene.score == 0);
}

TEST_CASE("Every third quick kill raises the multiplier, and a pause ends the combo") {
    Scene scene = Scene::empty();
    for (int kill = 0; kill < 7; ++kill) {
        shootDown(scene, Kind::Scout);
    }
    CHECK(scene.score == 100 * (1 + 1 + 1 + 2 + 2 + 2 + 3));
    scene.run(World::comboTicks);
    CHECK(scene.multiplier() == 1);
    scene.chain = 1000;
    CHECK(scene.multiplier() == 8);
}

TEST_CASE("A collision spins the Baron and costs a gun and the combo, but no life") {
    Scene scene = Scene::empty();
    scene.baron.guns = 3;
    shootDown(scene, Kind::Scout);
    scene.hang(Kind::Tracer, scene.baron.position);
    scene.run(1);
    CHECK(scene.baron.spinning());
    CHECK(scene.baron.guns == 2);
    CHECK(scene.chain == 0);
    CHECK(scene.lives() == 3);

    scene.bullets.clear();
    scene.run(Baron::spinTicks - 1, firing);
    CHECK(scene.bullets.empty());
    scene.hang(Kind::Tracer, scene.baron.position);
    scene.run(1, firing);
    CHECK(scene.bullets.size() == 2);
    CHECK(!scene.baron.spinning());
}

TEST_CASE("A gunner shoots at the Baron while it lingers") {
    Scene scene = Scene::empty();
    scene.foes = planesOf({.plane = Kind::Gunner, .height = 50}, 100, scene.random);
    scene.run(300);
    CHECK(scene.baron.dazed > 0);
    CHECK(scene.lives() == 3);
}

TEST_CASE("Gifts") {
    Scene scene = Scene::empty();
    SECTION("fall from a carrier that is shot down") {
        scene.hang(Kind::Scout, ahead).gift = Gift::Clock;
        scene.run(40, firing);
        REQUIRE(scene.parcels.size() == 1);
        CHECK(scene.parcels[0].gift == Gift::Clock);
    }
    SECTION("add guns, and then points") {
        for (const int bullets : {2, 4, 4}) {
            scene.give(Gift::Guns);
            scene.run(Bullet::lifetime);
            scene.run(1, firing);
            CHECK(std::ssize(scene.bullets) == bullets);
        }
        CHECK(scene.score == 1000);
    }
    SECTION("mend the airship, up to three lives") {
        ram(scene);
        scene.give(Gift::Repair);
        scene.give(Gift::Repair);
        CHECK(scene.lives() == 3);
        CHECK(scene.score == 1000);
    }
    SECTION("halve the speed of foes for seven seconds") {
        scene.give(Gift::Clock);
        scene.hang(Kind::Scout, ahead);
        scene.run(8 * ticksPerSecond);
        CHECK(scene.foes[0].age == 7 * 30 + 60);
    }
    SECTION("clear the sky, for points") {
        scene.hang(Kind::Bomber, ahead);
        scene.hang(Kind::Boulder, {300, 150});
        scene.give(Gift::Bomb);
        CHECK(scene.foes.empty());
        CHECK(scene.score == 800);
    }
}

TEST_CASE("A boss is proof while it arrives, and then takes double in the eye") {
    Scene scene(GENERATE(Start::Arsenal, Start::Quarry));
    scene.run(Boss::entranceTicks - 10);
    CHECK(damageAt(scene, 0) == 0);
    scene.run(10);
    CHECK(damageAt(scene, 0) == 2);
    CHECK(damageAt(scene, 20) == 1);
}

TEST_CASE("A boss that is kept alive speeds up") {
    Scene scene(Start::Arsenal);
    CHECK(scene.pace() == 100);
    scene.boss->age = 150 * ticksPerSecond;
    CHECK(scene.pace() == 150);
}

TEST_CASE("A game runs through planes, rockets, planes and stones to victory") {
    Scene scene;
    std::vector<std::string> course;
    while (scene.inPlay()) {
        const std::string now =
            scene.boss ? fmt::format("{} {} after {}", scene.boss->name(), scene.boss->phase() + 1, scene.planesSent)
                       : "planes";
        if (course.empty() || course.back() != now) {
            course.push_back(now);
        }
        scene.flyItself();
    }
    CHECK(course == std::vector<std::string>{"planes", "The Arsenal 1 after 20", "The Arsenal 2 after 20",
                                             "The Arsenal 3 after 20", "planes", "The Quarry 1 after 21",
                                             "The Quarry 2 after 21", "The Quarry 3 after 21"});
    CHECK(scene.stage == Stage::Victory);
}

TEST_CASE("Endless play gets faster until even the autopilot loses") {
    Scene scene(Start::Endless, Difficulty::Hard);
    const int firstPace = scene.pace();
    for (int tick = 0; tick < 200'000 && scene.inPlay(); ++tick) {
        scene.flyItself();
    }
    CHECK(scene.stage == Stage::Defeat);
    CHECK(scene.round > 3);
    CHECK(scene.pace() > firstPace);
}

TEST_CASE("On every difficulty the autopilot wins and an idle player loses, sooner the harder it is") {
    int longest = longestCount;
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard}) {
        int wins = 0;
        int idleTicks = 0;
        for (std::uint64_t seed = 100; seed < 120; ++seed) {
            Scene flown(Start::Beginning, difficulty, seed);
            Scene idle = flown;
            while (flown.inPlay()) {
                flown.flyItself();
            }
            wins += flown.stage == Stage::Victory ? 1 : 0;
            for (; idle.inPlay(); ++idleTicks) {
                idle.run(1);
            }
            CHECK(idle.stage == Stage::Defeat);
        }
        CHECK(wins >= 18);
        CHECK(idleTicks < longest);
        longest = idleTicks;
    }
}

TEST_CASE("Staying in one place with the trigger held does not win") {
    for (int y = 30; y < 170; y += 15) {
        Scene scene(Start::Beginning, Difficulty::Easy);
        scene.baron.position = {170, y};
        while (scene.inPlay()) {
            scene.run(1, firing);
        }
        CHECK(scene.stage == Stage::Defeat);
    }
}

TEST_CASE("The autopilot takes no notice of what has yet to appear") {
    Scene scene;
    int hidden = 0;
    int differences = 0;
    while (scene.inPlay()) {
        World seen = scene;
        hidden += static_cast<int>(std::erase_if(
            seen.foes, [](const Foe& foe) { return !foe.flying() || foe.position().x >= field.right(); }));
        differences += autopilot(seen).stick == autopilot(scene).stick ? 0 : 1;
        scene.flyItself();
    }
    CHECK(hidden > 1000);
    CHECK(differences == 0);
}
