#include "cube/stickers/diagnosis.hpp"
#include "cube/stickers/words.hpp"
#include "samples.hpp"
#include "support/catch.hpp"

#include <bit>

using namespace cube;

namespace {

bool mentions(const Fault& fault, std::string_view words) {
    return fault.message().find(words) != std::string::npos;
}

} // namespace

TEST_CASE("moves rearrange the stickers as on a real cube") {
    CHECK(scrambled("R").toText(Spelling::Faces) == "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
    CHECK(scrambled("U").toText(Spelling::Faces) == "UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB");
    CHECK(scrambled("x") == scrambled("R M' L'"));
    CHECK(scrambled("y") == scrambled("U E' D'"));
    CHECK(scrambled("z") == scrambled("F S B'"));
    CHECK(scrambled("r u f") == scrambled("L x D y B z"));
    CHECK(scrambled("(R U)105") == Stickers());
    CHECK(scrambled("(R U)35") != Stickers());
    CHECK(allHolds().size() == 24);
}

TEST_CASE("stickers and pieces agree, in any colours") {
    cellcade::Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        const Stickers cube = anyCube(random);
        const auto turn = static_cast<Turn>(random.below(turnCount));
        REQUIRE(toCubies(cube.after(moveOf(turn))) == *toCubies(cube) * turn);
        REQUIRE_FALSE(diagnose(cube.after(random.pick(allHolds()))));
    }
}

TEST_CASE("moves are put into plain words") {
    const auto effect = [](std::string_view move) { return effectInWords(parseMoves(move).front()); };
    CHECK(inWords(Move{Face::F}) == "turn the front face clockwise");
    CHECK(inWords(parseMoves("y'").front()) == "spin the whole cube to the right");
    CHECK(inWords(parseMoves("x").front()) == "tip the whole cube up");
    CHECK(effect("R") == "the right column of the front goes up");
    CHECK(effect("L") == "the left column of the front goes down");
    CHECK(effect("U") == "the top row of the front goes to the left");
    CHECK(effect("D'") == "the bottom row of the front goes to the left");
    CHECK(effect("F") == "the near row of the top goes to the right");
    CHECK(effect("B") == "the far row of the top goes to the left");
    CHECK(effect("y") == "the right face comes to the front, and the top stays");
    CHECK(effect("z2") == "the bottom face comes to the top, and the front stays");
}

TEST_CASE("one wrong sticker is among the suspects") {
    cellcade::Random random(2);
    for (int trial = 0; trial < 300; ++trial) {
        const Stickers cube = anyCube(random);
        const int sticker = random.pick(random.pick(pieceStickers));
        Stickers wrong = cube;
        wrong[sticker] = static_cast<Colour>((indexOf(cube[sticker]) + random.between(1, 7)) % colourCount);
        const Fault fault = diagnose(wrong).value();
        REQUIRE(fault.kind == Fault::Kind::Count);
        REQUIRE((fault.suspects & setOf(sticker)) != 0);
        REQUIRE(std::popcount(fault.suspects) <= 2);
        REQUIRE((!fault.mend || fault.mend->result == cube));
    }
}

TEST_CASE("faces that were entered sideways or in each other's place are mended") {
    cellcade::Random random(3);
    for (int trial = 0; trial < 100; ++trial) {
        const Stickers cube = anyCube(random);
        const Face face = random.pick(allFaces);
        const Fault one = diagnose(cube.withFaceSpun(face, 1)).value();
        REQUIRE(one.mend.value().result == cube);
        REQUIRE(one.suspects == setOf(face));
        REQUIRE(mentions(one, "face anticlockwise"));
        REQUIRE(diagnose(cube.withFaceSpun(Face::U, 2).withFaceSpun(Face::D, 3))->mend.value().result == cube);

        Stickers exchanged = cube;
        for (int place = 0; place < stickersPerFace; ++place) {
            std::swap(exchanged[stickerOn(Face::L, place)], exchanged[stickerOn(Face::R, place)]);
        }
        REQUIRE(diagnose(exchanged)->mend.value().result == cube);
    }
}

TEST_CASE("each parity fault is named, and its repair works") {
    cellcade::Random random(4);
    for (int faults = 1; faults < 12; ++faults) {
        Cubies cubies = randomCubies(random);
        const bool flipped = faults % 2 == 1;
        const bool swapped = faults / 2 % 2 == 1;
        const int twist = faults / 4;
        cubies.flips[5] ^= flipped ? 1 : 0;
        cubies.twists[6] = (cubies.twists[6] + twist) % 3;
        std::swap(cubies.corners[2], cubies.corners[swapped ? 7 : 2]);
        const Fault fault = diagnose(toStickers(cubies)).value();
        CHECK(mentions(fault, "flip") == flipped);
        CHECK(mentions(fault, "swap") == swapped);
        CHECK(mentions(fault, "twist") == (twist != 0));
        CHECK(isSolvable(fault.mend.value().result));
    }
}

TEST_CASE("on a cube that is otherwise solved, the repair is to the piece that looks wrong") {
    // Twisted clockwise, the top sticker of the top-front-left corner has gone to the front.
    Stickers cube;
    cube[stickerOn(Face::F, 0)] = Colour::White;
    cube[stickerOn(Face::L, 2)] = Colour::Green;
    cube[stickerOn(Face::U, 6)] = Colour::Orange;
    const Fault fault = diagnose(cube).value();
    CHECK(mentions(fault, "top-front-left corner (orange, white and green) anticlockwise, to bring white to the top"));
    CHECK(fault.mend.value().result == Stickers());
}

TEST_CASE("other impossible cubes are explained") {
    Stickers cube;
    SECTION("a mirrored corner") {
        std::swap(cube[stickerOn(Face::U, 8)], cube[stickerOn(Face::F, 2)]);
        CHECK(mentions(diagnose(cube).value(), "the other way"));
        CHECK(diagnose(cube)->suspects == setOf(cornerStickers[0]));
    }
    SECTION("opposite colours on one piece") {
        std::swap(cube[stickerOn(Face::F, 1)], cube[stickerOn(Face::D, 5)]);
        CHECK(mentions(diagnose(cube).value(), "the white and yellow centres are opposite"));
    }
    SECTION("a piece twice") {
        std::swap(cube[stickerOn(Face::F, 1)], cube[stickerOn(Face::R, 7)]);
        CHECK(diagnose(cube).value().kind == Fault::Kind::Duplicate);
        CHECK(std::popcount(diagnose(cube)->suspects) == 8);
    }
    SECTION("two centres alike") {
        cube[centreOf(Face::B)] = Colour::White;
        CHECK(mentions(diagnose(cube).value(), "the top and back centres are both white"));
    }
    SECTION("a blank") {
        cube[0] = Colour::Blank;
        CHECK(diagnose(cube).value().kind == Fault::Kind::Unfinished);
    }
}
