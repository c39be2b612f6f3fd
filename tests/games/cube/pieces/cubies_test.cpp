#include "cube/pieces/cubies.hpp"
#include "support/catch.hpp"

using namespace cube;
using enum Turn;

namespace {

int orderOf(const Turns& turns) {
    int order = 1;
    for (Cubies cube = Cubies{} * turns; cube != Cubies{}; cube = cube * turns) {
        ++order;
    }
    return order;
}

} // namespace

TEST_CASE("sequences have their known orders") {
    CHECK(orderOf({F1}) == 4);
    CHECK(orderOf({R1, U1}) == 105);
    CHECK(orderOf({R1, U1, R3, U3}) == 6);
    CHECK(orderOf({R1, U2, D3, B1, D3}) == 1260);
}

TEST_CASE("the superflip flips every edge and moves nothing") {
    Cubies superflip;
    superflip.flips.fill(1);
    CHECK(Cubies{} * Turns{U1, R2, F1, B1, R1, B2, R1, U2, L1, B2, R1, U3, D3, R2, F1, R3, L1, B2, U2, F2} ==
          superflip);
}

TEST_CASE("an inverse undoes a cube or a sequence") {
    cellcade::Random random(1);
    const Cubies cube = randomCubies(random);
    CHECK(cube * inverse(cube) == Cubies{});
    const Turns turns{R1, U2, F3, L1};
    CHECK(Cubies{} * inverse(turns) == inverse(Cubies{} * turns));
}

TEST_CASE("each fault of parity is told apart") {
    Cubies twisted;
    twisted.twists[3] = 2;
    Cubies flipped;
    flipped.flips[5] = 1;
    Cubies swapped;
    std::swap(swapped.corners[0], swapped.corners[6]);
    for (const Cubies& faulty : {twisted, flipped, swapped}) {
        const Cubies cube = faulty * Turns{R1, F1, U3};
        CHECK(netTwist(cube) == (faulty == twisted ? 2 : 0));
        CHECK(hasFlippedEdge(cube) == (faulty == flipped));
        CHECK(hasSwappedPair(cube) == (faulty == swapped));
        CHECK_FALSE(isSolvable(cube));
    }
    Cubies duplicated;
    duplicated.edges[1] = 0;
    CHECK_FALSE(isSolvable(duplicated));
}

TEST_CASE("random cubes are solvable, and put each piece at the repaired place equally often") {
    cellcade::Random random(2);
    std::array<int, 24> corners{};
    std::array<int, 24> edges{};
    for (int draw = 0; draw < 24000; ++draw) {
        const Cubies cube = randomCubies(random);
        REQUIRE(isSolvable(cube));
        ++corners[cube.corners[0] * 3 + cube.twists[0]];
        ++edges[cube.edges[0] * 2 + cube.flips[0]];
    }
    for (int kind = 0; kind < 24; ++kind) {
        CHECK(std::abs(corners[kind] - 1000) < 130);
        CHECK(std::abs(edges[kind] - 1000) < 130);
    }
}
