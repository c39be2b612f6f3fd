#include "hindenburg/picture/screen.hpp"
#include "scene.hpp"

#include <set>

using namespace hindenburg;
using cellcade::ActionPressed;
using cellcade::ActionReleased;
using cellcade::Outcome;
using cellcade::Pointer;
using cellcade::Sheet;
using cellcade::core::effect::PlaySound;
using cellcade::core::effect::RecordScore;

namespace {

Player attended(const cellcade::core::Values& options = {}) {
    return {builtGame("hindenburg"), {.seed = 1, .options = options, .surroundings = {.attended = true}}};
}

const std::string& statusOf(Player& player) {
    return player.session().workbook().status;
}

void playToTheEnd(Player& player) {
    for (int second = 0; second < 1000 && player.status().outcome == Outcome::Playing; ++second) {
        player.tick(60);
    }
}

/// The top left of the Baron, as the sheet shows him.
Point baronOf(Player& player) {
    Point corner{field.right(), field.bottom()};
    const Sheet& sheet = player.sheet();
    for (int y = 11; y < field.bottom(); ++y) {
        for (int x = 0; x < field.right(); ++x) {
            if (sheet.describe({x, y}).starts_with("The Red Baron")) {
                corner = {std::min(corner.x, x), std::min(corner.y, y)};
            }
        }
    }
    return corner;
}

std::ptrdiff_t shotsOf(const Player& player) {
    return std::ranges::count(player.effects<PlaySound>(), "shot", &PlaySound::name);
}

} // namespace

TEST_CASE("The title shows only to a person, and is worked by stick and button alone") {
    Player unattended("hindenburg");
    CHECK(statusOf(unattended) == "Stage 1. Score 0, lives 3");

    Player player = attended();
    player.tick(3000);
    player.press("right");
    player.press("right");
    CHECK(statusOf(player).starts_with("Difficulty hard"));
    player.press("fire");
    CHECK(statusOf(player) == "Stage 1. Score 0, lives 3");
    CHECK(player.session().setup().options.at("difficulty") == "hard");
}

TEST_CASE("Arrows and Space work together, a tap between ticks counts, and the later of two keys wins") {
    Player player("hindenburg");
    const Point start = baronOf(player);
    player.press("left");
    player.tick(5);
    CHECK(baronOf(player) - start == Point{-1, 0});

    for (const char* action : {"fire", "down", "up", "right"}) {
        player.send(ActionPressed{action});
    }
    player.tick(20);
    for (const char* action : {"fire", "down", "up", "right"}) {
        player.send(ActionReleased{action});
    }
    player.tick(20);
    CHECK(baronOf(player) - start == Point{35, -36});
    CHECK(shotsOf(player) == 3);
}

TEST_CASE("A tap of the trigger during a reload is fired after it") {
    Player player("hindenburg");
    for (int tap = 0; tap < 2; ++tap) {
        player.press("fire");
        player.tick(3);
    }
    player.tick(30);
    CHECK(shotsOf(player) == 2);
}

TEST_CASE("The mouse alone chooses, flies and fires") {
    Player player = attended();
    player.click(difficultyButton(Difficulty::Easy).corner());
    CHECK(player.session().setup().options.at("difficulty") == "easy");
    player.send(Pointer{Pointer::Phase::Press, "Sky", {250, 50}});
    player.tick(80);
    player.send(Pointer{Pointer::Phase::Release, "Sky", {250, 50}});
    player.tick(40);
    CHECK(player.sheet().meaningAt({250, 50}) == "The Red Baron, flying, guns 1 of 3");
    CHECK(shotsOf(player) == 10);
}

TEST_CASE("A lost game enters its table once, and Space returns to the title with the new best") {
    Player player = attended({{"difficulty", "hard"}, {"start", "endless"}});
    player.send(ActionPressed{"fire"});
    player.send(Pointer{Pointer::Phase::Press, "Sky", {190, 92}});
    playToTheEnd(player);
    player.tick(600);
    CHECK(player.status().outcome == Outcome::Lost);
    const std::vector<RecordScore> scores = player.effects<RecordScore>();
    REQUIRE(scores.size() == 1);
    CHECK(scores[0].table == "Hard, endless");
    CHECK(scores[0].score == player.status().score);

    player.press("fire");
    CHECK(player.status().outcome == Outcome::Playing);
    CHECK(statusOf(player).starts_with("Difficulty hard"));
}

TEST_CASE("The autopilot wins without entering a table, and endless play follows") {
    Player player = attended({{"autopilot", "on"}});
    playToTheEnd(player);
    CHECK(player.status().outcome == Outcome::Won);
    CHECK(player.effects<RecordScore>().empty());

    const std::string& sounds = resources().asset("sounds.txt");
    std::set<std::string> names{"title", "escort", "dusk", "boss", "defeat", "choose"};
    for (const std::string_view cue : cueNames) {
        names.emplace(cue);
    }
    for (const PlaySound& sound : player.effects<PlaySound>()) {
        names.insert(sound.name);
    }
    CHECK(names.contains("victory"));
    for (const std::string& name : names) {
        CHECK(sounds.find(fmt::format("\nsound {}\n", name)) != std::string::npos);
    }

    player.tick(World::graceTicks);
    player.press("fire");
    CHECK(player.status().outcome == Outcome::Playing);
    CHECK(statusOf(player) == "Endless 1. Score 0, lives 3");
}

TEST_CASE("A player who is still tapping fire or clicking does not skip the end of the game") {
    Player player("hindenburg");
    while (player.status().outcome == Outcome::Playing) {
        player.tick();
    }
    player.tick(2 * ticksPerSecond - 1);
    player.press("fire");
    player.click({200, 100});
    CHECK(player.status().outcome == Outcome::Lost);

    player.tick();
    player.click({200, 100});
    CHECK(player.status().outcome == Outcome::Playing);
}

TEST_CASE("An arrow takes over from the autopilot, and the game still enters no table") {
    Player player("hindenburg", 1, {{"autopilot", "on"}});
    player.tick(900);
    player.press("up");
    player.reload();
    playToTheEnd(player);
    CHECK(player.status().outcome == Outcome::Lost);
    CHECK(player.status().score > 0);
    CHECK(player.effects<RecordScore>().empty());
}

TEST_CASE("A game that is saved and loaded at any moment goes on as if it had not been") {
    const cellcade::core::Values options{{"autopilot", GENERATE("on", "off")}, {"difficulty", "hard"}};
    Player steady("hindenburg", 4, options);
    Player reloaded("hindenburg", 4, options);
    while (steady.status().outcome == Outcome::Playing) {
        steady.tick(97);
        reloaded.tick(97);
        reloaded.reload();
        REQUIRE(steady.session().save() == reloaded.session().save());
    }
}

TEST_CASE("In every kind of frame each pixel is in the palette") {
    Scene scene(Start::Beginning, Difficulty::Hard);
    const bool flown = GENERATE(true, false);
    const Art& art = loadArt(resources());
    std::vector<Color> palette = art.palette;
    std::ranges::sort(palette);
    cellcade::Workbook book;
    int strays = 0;
    for (int tick = 0; !scene.over(); ++tick) {
        scene.tick(flown ? autopilot(scene) : Controls{}, scene.random);
        if (tick % 41 != 0) {
            continue;
        }
        book.clear();
        paintScreen(book, scene, art, {.best = 1});
        for (int y = 0; y < field.height; ++y) {
            for (const Color color : book.sheet(0).fillsOfRow(y)) {
                strays += std::ranges::binary_search(palette, color) ? 0 : 1;
            }
        }
    }
    CHECK(strays == 0);
}

TEST_CASE("A cell says what is there, and each lost life shows on the hull") {
    Scene scene(Start::Quarry);
    scene.run(Boss::entranceTicks);
    scene.hang(Kind::Bomber, {250, 30}).gift = Gift::Repair;
    cellcade::Workbook book;
    const auto paint = [&]() -> const Sheet& {
        book.clear();
        paintScreen(book, scene, loadArt(resources()), {});
        return book.sheet(0);
    };
    CHECK(paint().meaningAt({250, 30}) == "Bomber, health 28 of 28, worth 500, carrying a gift: repair");
    CHECK(paint().meaningAt(scene.boss->eye()) == "The Quarry, phase 1 of 3, health 1300 of 1300");
    CHECK(book.music == "boss");

    for (const int bay : {0, 2}) {
        const Point place = scene.airshipBody().centre + Point{World::middleOfBay(bay), -6};
        const Color whole = paint().fillAt(place);
        scene.tornBays.push_back(bay);
        CHECK(paint().fillAt(place) != whole);
    }
    CHECK(paint().meaningAt(airshipHome) == "The Hindenburg, lives 1 of 3");
}
