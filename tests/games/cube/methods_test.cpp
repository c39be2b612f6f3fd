#include "cube/methods/layers.hpp"
#include "cube/methods/solving.hpp"
#include "samples.hpp"
#include "support/catch.hpp"
#include "support/player.hpp"

#include <algorithm>

using namespace cube;

namespace {

/// Whether every sticker that `wanted` picks matches its centre.
template <class Wanted>
bool isDone(const Stickers& cube, Wanted wanted) {
    for (int sticker = 0; sticker < stickerCount; ++sticker) {
        if (wanted(positionOf(sticker), faceOfSticker(sticker)) &&
            cube[sticker] != cube.centre(faceOfSticker(sticker))) {
            return false;
        }
    }
    return true;
}

bool hasAchieved(const Stickers& cube, Stage stage) {
    return isDone(cube, [&](Vector<int> at, Face face) {
        const bool corner = at.x != 0 && at.z != 0 && at.y != 0;
        switch (stage) {
        case Stage::TopCross:
            return at.y == 1 && !corner;
        case Stage::TopCorners:
            return at.y == 1;
        case Stage::MiddleEdges:
            return at.y >= 0;
        case Stage::TurnOver:
            return at.y <= 0;
        case Stage::LastCross:
            return at.y <= 0 || (face == Face::U && !corner);
        case Stage::LastFace:
            return at.y <= 0 || face == Face::U;
        case Stage::LastCorners:
            return at.y <= 0 || face == Face::U || corner;
        default:
            return true;
        }
    });
}

/// Follows the steps, checking each stage as it ends, and gives the number of turns.
int turnsToFollow(Stickers cube, const Steps& steps) {
    int turns = 0;
    for (const Step& step : steps) {
        cube = cube.after(step.move);
        turns += step.move.isRotation() ? 0 : 1;
        if (&step == &steps.back() || (&step + 1)->stage != step.stage) {
            REQUIRE(hasAchieved(cube, step.stage));
        }
    }
    REQUIRE(cube.isSolved());
    REQUIRE(std::ranges::is_sorted(steps, {}, &Step::stage));
    return turns;
}

} // namespace

TEST_CASE("the layers method achieves each stage in turn, in under 100 turns on average") {
    constexpr int cubes = 300;
    cellcade::Random random(5);
    int turns = 0;
    for (int trial = 0; trial < cubes; ++trial) {
        const Stickers cube = anyCube(random);
        turns += turnsToFollow(cube, solveByLayers(cube));
    }
    CHECK(turns < 100 * cubes);
}

TEST_CASE("the layers method skips what is done") {
    CHECK(solveByLayers(scrambled("x y")).empty());
    CHECK(toText(movesOf(solveByLayers(scrambled("R")))) == "R'");
    CHECK(toText(movesOf(solveByLayers(scrambled("D")))) == "z2 U'");
    for (const Pattern& pattern : patterns()) {
        CHECK(turnsToFollow(scrambled(pattern.moves), solveByLayers(scrambled(pattern.moves))) > 0);
    }
}

TEST_CASE("past the cross, the layers method has only rotations, line-ups and whole algorithms") {
    cellcade::Random random(6);
    for (int trial = 0; trial < 20; ++trial) {
        const Steps steps = solveByLayers(anyCube(random));
        const Moves moves = movesOf(steps);
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const Step& step = steps[index];
            REQUIRE(step.piece.empty() == (step.stage > Stage::MiddleEdges));
            if (step.stage == Stage::TopCross) {
                REQUIRE((index == 0 || moves[index - 1].face != step.move.face));
            } else if (step.algorithm) {
                const Moves whole = parseMoves(algorithms()[*step.algorithm].moves);
                REQUIRE(std::ranges::equal(whole, std::span(moves).subspan(index, whole.size())));
                index += whole.size() - 1;
            } else if (!step.move.isRotation()) {
                REQUIRE(step.move.face == (step.stage < Stage::TurnOver ? Face::D : Face::U));
            }
        }
    }
}

TEST_CASE("a step says which piece and which algorithm it serves") {
    const Steps steps = solveByLayers(scrambled("(R' D R D F D' F')'"));
    CHECK(purposeOf(steps, 1) == "Green-red edge: Right slot, 2 of 7");
}

TEST_CASE("a target is reached exactly, however the cube is held") {
    cellcade::core::LocalTask task(builtGame("cube"), 1);
    const Planner planner(task, Method::Fast);
    cellcade::Random random(7);
    for (const Pattern& pattern : patterns()) {
        const Stickers cube = anyCube(random);
        const Stickers target = withPattern(cube, pattern).after(random.pick(allHolds()));
        CHECK(cube.after(movesOf(planner.plan(cube, target).value())) == target);
    }
    CHECK(Planner(task, Method::Optimal).plan(scrambled("R U"), scrambled("R U F2")).value().size() == 1);
    CHECK_FALSE(Planner(task, Method::Fast, {.maxMoves = 2}).plan(scrambled("R U F")));
}
