#include "support/catch.hpp"

#include <cellcade/csv.hpp>
#include <cellcade/error.hpp>
#include <cellcade/option.hpp>
#include <cellcade/pixel_font.hpp>
#include <cellcade/sprite.hpp>
#include <cellcade/table.hpp>
#include <cellcade/text.hpp>

using namespace cellcade;

namespace {

std::string litCells(const Sheet& sheet) {
    std::string picture;
    for (int y = 0; y < sheet.size().height; ++y) {
        for (int x = 0; x < sheet.size().width; ++x) {
            picture += sheet.fillAt({x, y}) == Color::None ? '.' : '#';
        }
        picture += ' ';
    }
    return picture;
}

} // namespace

TEST_CASE("Cells are named as in any spreadsheet") {
    CHECK(cellName({2, 3}) == "C4");
    CHECK(cellName({16'383, 1'048'575}) == "XFD1048576");
    for (int x = 0; x < 20'000; ++x) {
        REQUIRE(parseCellName(lowerCase(cellName({x, 7}))) == Point{x, 7});
    }
    CHECK_FALSE(parseCellName(GENERATE("", "C", "4", "C0", "C-1", "C4x", "AAAAAAAAAAAA1")));
    CHECK(lineBetween({0, 0}, {3, -1}) == std::vector<Point>{{0, 0}, {1, 0}, {2, -1}, {3, -1}});
}

TEST_CASE("Numbers are shown in their formats") {
    CHECK(Value(0.1 + 0.2).display() == "0.3");
    CHECK(Value(-1234567.891).display(NumberFormat::Fixed, 2) == "-1,234,567.89");
    CHECK(Value(-0.2).display(NumberFormat::Money) == "$0");
    CHECK(Value(0.256).display(NumberFormat::Percent, 1) == "25.6%");
    CHECK(Value(3845).display(NumberFormat::Duration) == "1:04:05");
}

TEST_CASE("Later paint covers earlier, and paint outside is ignored") {
    Workbook book;
    Sheet& sheet = book.addSheet("Board", {4, 3});
    sheet.palette = {Color::Red, Color::Blue};
    sheet.fill({-5, 2, 99, 99}, Color::Blue);
    sheet.write({0, 0, 3, 2}, "merged", {.fill = Color::Red});
    CHECK(sheet.valueAt({0, 0}) == Value("merged"));
    CHECK(sheet.valueAt({2, 1}) == Value());
    CHECK(sheet.meaningAt({2, 1}) == "merged");
    CHECK(sheet.valueAt({3, 2}) == Value(1));

    sheet.write({2, 1, 9, 1}, 5);
    sheet.write({9, 9}, "lost");
    CHECK(sheet.cellAt({0, 0}) == nullptr);
    CHECK(sheet.cellAt({3, 1})->range == Range{2, 1, 2, 1});
    CHECK(book.find("BOARD") == &sheet);
}

TEST_CASE("A long table is asked only for the rows in view") {
    Workbook book;
    int asked = 0;
    Sheet& table = addTable(book, "Squares", {{"n"}, {"square"}}, 1'000'000, [&](int item) {
        ++asked;
        return TableRow{{item, std::int64_t{item} * item}};
    });
    table.hold({0, 900'001, 2, 30});
    table.hold({1, 900'010, 1, 5});
    CHECK(asked == 30);
    CHECK(table.valueAt({1, 900'001}) == Value(81e10));
}

TEST_CASE("Sprites are turned, clipped and explained") {
    const SpriteSet set = SpriteSet::parse("color r red ff0000 # bright\r\n\r\nsprite flag\r\n rrr\r\n r..\r\n");
    const auto drawn = [&](Point corner, const Stamp& stamp) {
        Sheet sheet;
        sheet.reset("", {3, 3});
        draw(sheet, set.sprite("flag"), corner, stamp);
        return litCells(sheet);
    };
    CHECK(drawn({}, {}) == "### #.. ... ");
    CHECK(drawn({}, {.transpose = true, .mirrorX = true}) == "##. .#. .#. ");
    CHECK(drawn({-1, 2}, {.mirrorY = true, .replaced = set.color("red"), .replacement = Color::Blue}) ==
          "... ... ... ");
    CHECK_THROWS_WITH(SpriteSet::parse("sprite a\n..\n.\n"), mentions("line 3: this row is 1 wide"));
    CHECK_THROWS_WITH(SpriteSet::parse("sprite a\nx\n"), mentions("no colour has the letter"));
}

TEST_CASE("Pixel text ends where it is aligned to") {
    Sheet sheet;
    sheet.reset("", {11, 2});
    drawPixelText(sheet, "lt", {11, 0}, Color::Ink, Align::Right);
    CHECK(litCells(sheet) == "#.....##### #.......#.. ");
}

TEST_CASE("CSV makes the round trip, and text stays text") {
    std::string csv;
    appendCsvRow(csv, std::vector<Value>{"a,\"b\"\nc", -3, Value(), "=SUM(A1)", "+1", "-x", "@y"});
    CHECK(csv == "\"a,\"\"b\"\"\nc\",-3,,'=SUM(A1),'+1,'-x,'@y\n");
    CHECK(parseCsv("\n,,\n" + csv).at(0).at(0) == "a,\"b\"\nc");
    CHECK_THROWS_AS(parseCsv("a\n\"b\nc\n"), Error);
}

TEST_CASE("An option takes the usual spellings, and says what it allows") {
    CHECK(Option{.choices = {"off", "on"}}.accept(" Yes ") == "on");
    CHECK(Option{.lowest = 1, .highest = 5}.accept("03") == "3");
    CHECK_THROWS_WITH((Option{.key = "ghosts", .choices = {"a", "b", "c"}}.accept("d")),
                      R"(ghosts must be a, b or c, not "d")");
}
