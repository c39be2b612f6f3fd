#include "map/picture/layers.hpp"
#include "support/catch.hpp"
#include "worlds.hpp"

using namespace map;
namespace core = cellcade::core;

namespace {

const std::string panel = "Terrain panel";
constexpr Point seedCell{6, 1};
constexpr Point widthCell{6, 4};

Player smallWorld() {
    return Player("map", 7, {{"width", "96"}, {"height", "64"}});
}

bool shows(Player& player, const World& world, Layer layer = Layer::Terrain) {
    const cellcade::Sheet& sheet = player.sheet(std::string(nameOf(layer)));
    return sheet.size() == world.size() &&
           countCells(world, [&](Point cell) { return sheet.valueAt(cell) != numberAt(world, layer, cell); }) == 0;
}

void drag(Player& player, Point from, Point to) {
    using enum cellcade::Pointer::Phase;
    player.send(cellcade::Pointer{Press, "Terrain", from});
    player.send(cellcade::Pointer{Drag, "Terrain", to});
    player.send(cellcade::Pointer{Release, "Terrain", to});
}

} // namespace

TEST_CASE("the sheets follow the cells that are typed into, and undo goes back") {
    Player player = smallWorld();
    const World first = worldOf({.seed = 7, .width = 96, .height = 64});
    for (const Layer layer : {Layer::Terrain, Layer::Height, Layer::Temperature, Layer::Moisture}) {
        CHECK(shows(player, first, layer));
    }
    player.type(seedCell, "18446744073709551615", panel);
    player.type(widthCell, "50", panel);
    CHECK(shows(player, worldOf({.seed = UINT64_MAX, .width = 50, .height = 64})));
    player.press("undo");
    player.press("undo");
    CHECK(shows(player, first));

    player.type(widthCell, "5000", panel);
    CHECK_THAT(player.session().workbook().status, mentions("96 by 64"));
    CHECK(player.effects<core::effect::Notify>().size() == 1);
}

TEST_CASE("stages step both ways") {
    Player player = smallWorld();
    player.press("stage-forward");
    CHECK(shows(player, worldOf({.seed = 7, .width = 96, .height = 64, .stage = 1})));
    player.press("stage-forward");
    player.press("stage-forward");
    player.press("stage-back");
    CHECK_THAT(player.text(panel), mentions("Stage 2 of 7: Coasts"));
}

TEST_CASE("a stroke has no gaps, is one undo step, and outlasts a save and a change of climate") {
    Player player = smallWorld();
    const auto isPainted = [&] {
        const cellcade::Sheet& sheet = player.sheet();
        bool painted = true;
        for (int x = 5; x <= 60; ++x) {
            painted = painted && sheet.valueAt({x, 1}) == static_cast<int>(Terrain::Jungle);
        }
        return painted;
    };
    drag(player, {5, 1}, {60, 1});
    CHECK_FALSE(isPainted());
    player.clickButton("Jungle");
    drag(player, {5, 1}, {60, 1});
    CHECK(isPainted());
    player.press("undo");
    CHECK(shows(player, worldOf({.seed = 7, .width = 96, .height = 64})));
    player.press("redo");
    player.reload();
    player.press("warmth-up");
    CHECK(isPainted());
    player.press("new-seed");
    CHECK_FALSE(isPainted());
    player.press("undo");
    CHECK(isPainted());
}

TEST_CASE("colours come from rules and can be turned off, and the grid leaves rivers be") {
    Player player("map", 7, {{"relief", "off"}, {"grid", "on"}});
    const World world = worldOf({.seed = 7});
    const cellcade::Sheet& sheet = player.sheet();
    CHECK(countCells(world, [&](Point cell) {
              return (world.river(cell) != Flow::None) != (sheet.fillAt(cell) == terrainColor(riverNumber));
          }) == 0);
    CHECK_THAT(sheet.meaningAt({0, 0}), mentions("Ice") && mentions("89° N"));
    player.press("colors");
    CHECK(player.sheet().fillAt({9, 9}) == Color::None);
    CHECK(shows(player, world));
}

TEST_CASE("a save holds the cells, whatever its recipe would make now") {
    Player player = smallWorld();
    std::string save = player.session().save();
    const std::string_view land = "\"land\":33";
    REQUIRE_THAT(save, mentions(std::string(land)));
    for (std::size_t place = save.find(land); place != std::string::npos; place = save.find(land)) {
        save.replace(place, land.size(), "\"land\":80");
    }
    core::Session loaded(builtGame("map"), save, 100);
    loaded.deliverEndedJobs();
    cellcade::Sheet& sheet = loaded.workbook().sheet(0);
    sheet.hold(sheet.bounds());
    const World world = worldOf({.seed = 7, .width = 96, .height = 64});
    CHECK(countCells(world, [&](Point cell) { return sheet.valueAt(cell) != numberAt(world, Layer::Terrain, cell); }) ==
          0);

    save.replace(save.rfind("\"width\":96"), 10, "\"width\":97");
    CHECK_THROWS_AS(core::Session(builtGame("map"), save, 100), cellcade::Error);
}

TEST_CASE("each export button offers its file") {
    Player player = smallWorld();
    std::string names;
    for (const char* button : {"PNG", "Height", "CSV", "xlsx", "TMX"}) {
        player.clickButton(button);
        names += player.effects<core::effect::OfferFile>().back().name + ' ';
    }
    CHECK(names == "world-7.png world-7-height.png world-7.csv world-7.xlsx world-7.tmx ");
}
