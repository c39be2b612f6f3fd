#include "pacman/picture/walls.hpp"
#include "scene.hpp"

#include <cellcade/grid.hpp>
#include <cellcade/text.hpp>

#include <set>

using namespace pacman;

namespace {

std::string textOf(int maze) {
    return resources().asset(fmt::format("mazes/{}.txt", maze));
}

/// The first maze with `tiles` written from a row and column, both counted from 1.
std::string edited(int row, int column, std::string_view tiles, std::string text = textOf(1)) {
    return text.replace((row - 1) * 29 + column - 1, tiles.size(), tiles);
}

} // namespace

TEST_CASE("The mazes have the arcade's dot counts and tunnel rows") {
    const auto [index, dots, tunnelRows] = GENERATE(
        table<int, int, std::set<int>>({{0, 220, {11, 20}}, {1, 240, {4, 26}}, {2, 238, {12}}, {3, 234, {16, 19}}}));
    const Maze& maze = mazes()[index];
    CHECK(std::ranges::count(textOf(index + 1), '.') == dots);
    CHECK(std::ranges::count(textOf(index + 1), 'o') == 4);
    CHECK(maze.dotCount() == dots + 4);
    std::set<int> rows;
    for (const Mouth& mouth : maze.mouths()) {
        rows.insert(mouth.tile.y);
    }
    CHECK(rows == tunnelRows);
    CHECK(maze.mouths().size() == 2 * rows.size());
}

TEST_CASE("Every dot can be reached and there is no dead end, by a flood of the bare text") {
    std::string text = textOf(GENERATE(1, 2, 3, 4));
    const auto isOpen = [&](Point tile) {
        return std::string_view("#=h").find(text.at(tile.y * 29 + tile.x)) == std::string_view::npos;
    };
    std::vector<Point> waiting{{13, 23}};
    while (!waiting.empty()) {
        const Point tile = waiting.back();
        waiting.pop_back();
        if (std::exchange(text[tile.y * 29 + tile.x], '*') == '*') {
            continue;
        }
        int ways = 0;
        for (const Point step : {Point{1, 0}, Point{27, 0}, Point{0, 1}, Point{0, -1}}) {
            if (const Point next{(tile.x + step.x) % 28, tile.y + step.y}; isOpen(next)) {
                waiting.push_back(next);
                ++ways;
            }
        }
        REQUIRE(ways >= 2);
    }
    CHECK(text.find_first_of(".o ~") == std::string::npos);
}

TEST_CASE("An unplayable maze is explained") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"", "has 31 rows, but this has 0"},
        {textOf(1) + "###\n", "this has 32"},
        {"#" + textOf(1), "row 1 has 29 tiles instead of 28"},
        {edited(2, 3, "x"), "row 2, column 3 is none of"},
        {edited(2, 3, "é"), "row 2, column 3 is none of"},
        {edited(2, 3, "#"), "row 2, column 2 is a dead end"},
        {edited(15, 3, "."), "row 15, column 3 is walled off"},
        {edited(3, 3, ".......", edited(4, 3, ".......")), "the wall at row 5, column 3 would be invisible"},
        {edited(1, 2, "."), "row 1, column 2 is a gap in the outer wall"},
        {edited(2, 1, "~"), "comes out in a wall at row 2, column 28"},
        {edited(13, 14, "#"), "row 13, column 14 is part of the ghost house, and must be \"=\""},
        {edited(2, 3, "h"), "which cannot move"},
        {edited(12, 11, "#"), "blocks the corridor round the ghost house"},
        {edited(24, 15, "#"), "Ms. Pac-Man starts there"},
        {edited(10, 1, "###", edited(10, 26, "###", textOf(3))), "no tunnel"},
    }));
    CHECK_THROWS_WITH(Maze::parse(text), mentions(cause));
}

TEST_CASE("A maze without dots is refused") {
    std::string text = textOf(1);
    std::ranges::replace_if(text, [](char tile) { return tile == '.' || tile == 'o'; }, ' ');
    CHECK_THROWS_WITH(Maze::parse(text), mentions("no dots"));
}

TEST_CASE("Line ends, blank lines, margins and letter case do not change a maze") {
    const std::string clean = textOf(1);
    std::string text = "\n";
    for (const std::string_view row : cellcade::splitLines(clean)) {
        text += "  " + cellcade::upperCase(row) + " \r\n\r\n";
    }
    const Maze maze = Maze::parse(text);
    CHECK(maze.dotCount() == 224);
    CHECK(maze.dots().without(mazes()[0].dots()).count() == 0);
    CHECK(maze.at({1, 6}) == Tile::Energizer);
}

TEST_CASE("Any edited maze that is accepted can be played, and its eyes get home") {
    cellcade::Random random(7);
    std::string text = textOf(1);
    int accepted = 0;
    for (int attempt = 0; attempt < 3000; ++attempt) {
        const std::string changed =
            edited(random.between(1, 31), random.between(1, 26), random.oneIn(2) ? "..." : "#", text);
        Mazes one;
        try {
            one.push_back(Maze::parse(changed));
        } catch (const cellcade::Error&) {
            continue;
        }
        text = changed;
        ++accepted;
        Scene scene = quietScene();
        scene.mazes = &one;
        scene.fruit = Fruit::enter(FruitKind::Pear, one[0], random);
        scene.run(random.below(600));
        scene.blinky().becomeEyes();
        scene.runUntil([&] { return !scene.fruit && !scene.blinky().isEaten(); });
        REQUIRE(std::ranges::all_of(scene.ghosts, [&](const Ghost& ghost) { return ghost.isOnTrack(one[0]); }));
    }
    CHECK(accepted > 200);
}

TEST_CASE("Walls are drawn symmetrically, clear of the corridors and with rounded corners") {
    const int index = GENERATE(0, 1, 2, 3);
    cellcade::Grid<int> layers(screenPixels, -1);
    for (const WallRun& run : traceWalls(mazes()[index])) {
        std::fill_n(&layers[run.pixels.corner()], run.pixels.width, static_cast<int>(run.layer));
    }
    int faults = 0;
    for (int y = 0; y < 288; ++y) {
        for (int x = 0; x < 224; ++x) {
            const bool inTheWay = layers[{x, y}] >= 0 && mazes()[index].isCorridor(tileOf({x, y}));
            faults += inTheWay || layers[{x, y}] != layers[{223 - x, y}] ? 1 : 0;
        }
    }
    CHECK(faults == 0);
    // The top left of the ghost house.
    CHECK(layers[{84, 124}] == -1);
    CHECK(layers[{90, 124}] == 0);
    CHECK(layers[{90, 125}] == 1);
}
