#include "cube/text/entries.hpp"
#include "samples.hpp"
#include "support/catch.hpp"
#include "support/player.hpp"

#include <cellcade/text.hpp>

using namespace cube;
using cellcade::Point;
using cellcade::Pointer;

namespace {

constexpr std::string_view mixed = "R U F' L2 D B' R2 U' F D2 L B U2 R' D";

std::string lettersOf(Player& player) {
    player.press("copy-stickers");
    return player.effects<cellcade::core::effect::CopyText>().back().text;
}

bool holds(Player& player, const Stickers& cube) {
    return lettersOf(player) == cube.toText(Spelling::Colours);
}

bool says(Player& player, std::string_view words, const std::string& sheet = {}) {
    return player.text(sheet).find(words) != std::string::npos;
}

/// The nine stickers under a face's title, found as a user would: by where they are drawn.
std::vector<Point> stickersUnder(Player& player, std::string_view title) {
    const cellcade::Sheet& sheet = player.sheet();
    std::vector<Point> found;
    for (const cellcade::Cell& cell : sheet.cells()) {
        if (!cell.range.empty() && sheet.meaningAt(cell.range.corner()).starts_with(std::string(title) + " face, ")) {
            found.push_back(cell.range.corner());
        }
    }
    std::ranges::sort(found, {}, [](Point at) { return std::pair(at.y, at.x); });
    REQUIRE(found.size() == stickersPerFace);
    return found;
}

void typeColours(Player& player, const Stickers& cube) {
    for (const Face face : {Face::F, Face::R, Face::B, Face::L, Face::U, Face::D}) {
        for (int place = 0; place < stickersPerFace; ++place) {
            player.press("colour-" + std::string(nameOf(cube[stickerOn(face, place)])));
        }
    }
}

/// Does to `cube` what the rows of the Steps sheet say, checking the colours that they give.
Stickers afterListedSteps(Player& player, Stickers cube) {
    const cellcade::Sheet& steps = player.sheet("Steps");
    for (int row = 1; row < steps.size().height; ++row) {
        REQUIRE(steps.valueAt({3, row}).display() == nameOf(cube.centre(Face::F)));
        REQUIRE(steps.valueAt({4, row}).display() == nameOf(cube.centre(Face::U)));
        cube = cube.after(parseMoves(steps.valueAt({1, row}).display()));
    }
    return cube;
}

} // namespace

TEST_CASE("a cube that is copied by clicks is solved by the listed steps") {
    const std::string method = GENERATE("fast", "layers");
    cellcade::Random random(8);
    const Stickers cube = anyCube(random);
    Player player("cube", 1, {{"method", method}});
    player.clickButton("Colour my cube");
    CHECK(says(player, "the green centre faces you and the white centre is on top"));
    constexpr std::array<std::string_view, faceCount> titles{"Top", "Right", "Front", "Bottom", "Left", "Back"};
    for (const Face face : allFaces) {
        int sticker = stickerOn(face, 0);
        for (const Point cell : stickersUnder(player, titles[indexOf(face)])) {
            player.clickButton(cellcade::capitalized(nameOf(cube[sticker++])));
            player.click(cell);
        }
    }
    REQUIRE(holds(player, cube));
    CHECK(says(player, "This cube can be solved"));
    player.clickButton("Solve");
    const Stickers end = afterListedSteps(player, cube);
    CHECK(end.isSolved());

    player.press("speed-fast");
    player.clickButton("Play");
    player.tick(40);
    player.reload();
    player.tick(1500);
    CHECK(holds(player, end));
    CHECK(says(player, "Solved in", "Step"));
}

TEST_CASE("typed letters go through the guide, and a new centre brings the others with it") {
    Player player("cube");
    player.press("start-colouring");
    for (int place = 0; place < stickersPerFace; ++place) {
        player.press("colour-red");
    }
    CHECK(says(player, "Face 2 of 6"));
    CHECK(says(player, "the blue centre faces you and the white centre is on top"));
    player.press("rub-out");
    CHECK(says(player, "R: 8"));
    player.press("undo");
    CHECK(says(player, "Face 2 of 6"));
    player.press("solve");
    CHECK(player.sheet("Steps").size().height == 2);

    player.press("clear");
    const Stickers cube = scrambled(std::string(mixed) + " x y");
    typeColours(player, cube);
    CHECK(holds(player, cube));
}

TEST_CASE("a drag is one undo step, and clicks colour nothing while keys turn") {
    Player player("cube");
    const std::vector<Point> front = stickersUnder(player, "Front");
    player.click(front[0]);
    CHECK(holds(player, {}));
    player.clickButton("Blue");
    player.send(Pointer{Pointer::Phase::Press, "Cube", front[0]});
    player.send(Pointer{Pointer::Phase::Drag, "Cube", front[1]});
    player.send(Pointer{Pointer::Phase::Release, "Cube", front[1]});
    CHECK(says(player, "B: 3"));
    player.press("undo");
    CHECK(says(player, "B: 1"));
}

TEST_CASE("an impossible cube stays, to be mended") {
    const Stickers sideways = scrambled(mixed).withFaceSpun(Face::U, 1);
    Player player("cube");
    player.send(cellcade::TextEntered{sideways.toText(Spelling::Colours)});
    player.press("solve");
    CHECK(holds(player, sideways));
    CHECK(player.sheet().meaningAt(stickersUnder(player, "Top")[0]).ends_with("suspect"));
    player.clickButton("Rotate the top face anticlockwise");
    CHECK(holds(player, scrambled(mixed)));
}

TEST_CASE("steps go forwards, backwards and to a clicked row") {
    Player player("cube");
    player.send(cellcade::TextEntered{"R U2 F'"});
    player.press("solve");
    CHECK(says(player, "Turn the front face clockwise", "Step"));
    player.press("next");
    CHECK(holds(player, scrambled("R U2")));
    player.press("back");
    CHECK(holds(player, scrambled("R U2 F'")));
    player.click({2, 3}, "Steps");
    CHECK(holds(player, scrambled("R")));

    SECTION("the key for the next move is a step, and any other leaves the steps until it is undone") {
        player.press("turn-L");
        CHECK(player.sheet("Steps").size().height == 2);
        player.press("undo");
        player.press("turn-R'");
        player.tick(30);
        CHECK(says(player, "Solved in 3 steps"));
    }
    SECTION("someone who is lost corrects the colours and solves again") {
        player.clickButton("Lost your place");
        CHECK(holds(player, scrambled("R")));
        typeColours(player, scrambled("R D"));
        player.press("solve");
        CHECK(afterListedSteps(player, scrambled("R D")).isSolved());
    }
}

TEST_CASE("buttons turn, scramble, reset and make patterns") {
    Player player("cube");
    player.clickButton("↺  B'");
    player.clickButton("↑ Tip");
    CHECK(holds(player, scrambled("B' x")));
    player.clickButton("Reset");
    CHECK(holds(player, scrambled("x")));
    player.clickButton("Scramble");
    const Stickers cube = findStickers(lettersOf(player)).value().stickers;
    CHECK_FALSE(cube.isSolved());
    player.clickButton("Chequers");
    CHECK(afterListedSteps(player, cube) == scrambled("x M2 E2 S2"));
}

TEST_CASE("bad text changes nothing") {
    Player player("cube");
    player.send(cellcade::TextEntered{"R U Q"});
    CHECK(holds(player, {}));
    CHECK(player.effects<cellcade::core::effect::Notify>().back().message.find("5: “Q” is not a move") !=
          std::string::npos);
}
