#include "monopoly/players/tactics.hpp"
#include "monopoly/tournament/tuning.hpp"
#include "position.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace monopoly {
namespace {

/// A personality in seat 0 of a position.
class Subject {
public:
    Subject(std::string_view name, const Position& position)
        : player_(readEntrant(name, coin_, resources(), {}, nullptr).player), game_(position.game()) {}

    bool buys(int deed) { return player_->purchase(view(), deed).kind == Move::Kind::Accept; }
    bool agrees(Deeds give, Deeds take, int cash) { return player_->agrees(view(), {0, 1, give, take, cash}); }
    Move::Kind inJail() { return player_->leaveJail(view()).kind; }
    Game& game() { return game_; }

    /// Lets it build and lift for as long as it likes.
    const Table& improved() {
        for (Move move = player_->improve(view()); move.kind != Move::Kind::Wait; move = player_->improve(view())) {
            game_.play(0, move);
        }
        return game_.table();
    }

private:
    View view() { return {game_.table(), 0, coin_}; }

    cellcade::Random coin_;
    std::shared_ptr<const Player> player_;
    Game game_;
};

Position withCash(int cash, Deeds deeds = 0, Deeds rivals = 0) {
    Position position;
    position.seat(0) = {.cash = cash, .deeds = deeds};
    position.seat(1).deeds = rivals;
    return position;
}

Tally play(const std::string& players, int games, std::uint64_t seed) {
    cellcade::core::LocalTask task(builtGame("monopoly"), 1);
    Tournament tournament{.seed = seed, .games = games, .lineUp = readLineUp(players, seed, resources(), {}, &task)};
    loadModules(tournament.lineUp, task);
    return playTournament(task, tournament);
}

TEST_CASE("Aggressive spends to its last dollar, dearest first, and takes any gain") {
    CHECK(Subject("aggressive", withCash(400)).buys(boardwalk));
    Subject builder("aggressive", withCash(650, blues | browns));
    const Table& table = builder.improved();
    CHECK(table.levels[boardwalk] + table.levels[parkPlace] == 3);
    CHECK(table.seats[0].cash == 0);
    Subject trader("aggressive", withCash(0, only(boardwalk), only(parkPlace)));
    CHECK(trader.agrees(only(boardwalk), 0, -401));
    CHECK_FALSE(trader.agrees(only(boardwalk), 0, -400));
}

TEST_CASE("Restrained keeps $500 and builds the cheapest first") {
    CHECK(Subject("restrained", withCash(900)).buys(boardwalk));
    CHECK_FALSE(Subject("restrained", withCash(899)).buys(boardwalk));
    Subject builder("restrained", withCash(849, blues | browns));
    const Table& table = builder.improved();
    CHECK(table.levels[baltic] == 3);
    CHECK(table.seats[0].cash == 549);
}

TEST_CASE("Basic tosses a coin, but cannot be worn down") {
    Subject basic("basic", withCash(1500, only(boardwalk)));
    const auto yeses = [](auto question) {
        int count = 0;
        for (int toss = 0; toss < 1000; ++toss) {
            count += question() ? 1 : 0;
        }
        return count;
    };
    CHECK(std::abs(yeses([&] { return basic.buys(baltic); }) - 500) < 60);
    CHECK(std::abs(yeses([&] { return basic.agrees(only(boardwalk), 0, -1); }) - 500) < 60);
    basic.game().play(1, Move::offer({.from = 1, .to = 0, .take = only(boardwalk), .cash = 1}));
    basic.game().play(0, Move::decline());
    CHECK(yeses([&] { return basic.agrees(only(boardwalk), 0, -2); }) == 0);
}

TEST_CASE("Complex favours its stretch, and completes a rival's group only for its own") {
    CHECK(Subject("complex", withCash(300)).buys(newYork));
    CHECK_FALSE(Subject("complex", withCash(300)).buys(reading));
    CHECK(Subject("complex", withCash(700, blues | oranges)).improved().levels[stJames] == 2);
    Subject trader("complex",
                   withCash(500, only(boardwalk) | only(stJames) | only(tennessee), only(parkPlace) | only(newYork)));
    CHECK_FALSE(trader.agrees(only(boardwalk), 0, -1500));
    CHECK(trader.agrees(only(boardwalk), only(newYork), 0));
}

TEST_CASE("Champion blocks, hoards houses and shelters in jail") {
    CHECK_FALSE(
        Subject("champion", withCash(500, only(newYork), oranges & ~only(newYork))).agrees(only(newYork), 0, -350));

    Position shortage = withCash(5000, board().groups[1].deeds | board().groups[2].deeds, oranges | blues);
    shortage.build(shortage.seat(0).deeds, 4);
    shortage.build(oranges, 2);
    shortage.build(blues, 1);
    CHECK(Subject("champion", shortage).improved().houses == 0);

    Position late = withCash(1000, 0, oranges | blues);
    late.seat(0).token.imprison();
    CHECK(Subject("champion", late).inJail() == Move::Kind::PayFine);
    late.build(oranges | blues, hotelLevel);
    CHECK(Subject("champion", late).inJail() == Move::Kind::Roll);
}

TEST_CASE("Champion beats every field, and few games are capped") {
    const std::array<std::string, 4> classics{"aggressive", "restrained", "basic", "complex"};
    for (int left = 0; left < 4; ++left) {
        std::string mixed = "champion";
        std::string alike = "champion";
        for (int rival = 1; rival < 4; ++rival) {
            mixed += ',' + classics[(left + rival) % 4];
            alike += ',' + classics[left];
        }
        CAPTURE(mixed, alike);
        CHECK(play(mixed, 1000, 900).wins[0] >= 650);
        CHECK(play(alike, 1000, 900).wins[0] >= 500);
        CHECK(play(classics[left] + alike.substr(alike.find(',')), 1000, 900).capped <= 50);
    }
}

TEST_CASE("A personality file is read however it is typed") {
    const Traits wanted{.reserve = 250, .buildOrder = static_cast<int>(BuildOrder::Cheapest), .guardsGroups = 1};
    for (const char* text : {"reserve = 250\nbuild-order = cheapest\nguards-groups = on",
                             "# Mine\n\n Reserve: $250 # less\r\nBUILD_ORDER=Cheapest\nguards groups\tyes\n",
                             "reserve;250\n;\nbuild-order,cheapest\nguards-groups\t=\ttrue"}) {
        CHECK(Personality::parse("mine", text).traits == wanted);
    }
    for (const Personality& builtIn : builtInPersonalities(resources())) {
        CHECK(Personality::parse("copy", builtIn.toText()).traits == builtIn.traits);
    }
}

TEST_CASE("A mistake in a personality file is named") {
    CHECK_THROWS_WITH(Personality::parse("a.txt", "\nresreve = 5"), "a.txt, line 2: there is no setting \"resreve\"");
    CHECK_THROWS_WITH(Personality::parse("a.txt", "buy-chance = 101"),
                      "a.txt, line 1: buy-chance must be a whole number from 0 to 100, not \"101\"");
    CHECK_THROWS_WITH(Personality::parse("a.txt", "reserve=1\nreserve=2"), "a.txt, line 2: reserve is set twice");
    CHECK_THROWS_WITH(Personality::parse("a.txt", "horizon = 9"), "a.txt: horizon needs method = analysis");
    CHECK_THROWS_WITH(Personality::parse("a.txt", "# nothing"), "a.txt has no settings");
}

TEST_CASE("Any settings make a player that keeps to the rules") {
    cellcade::Random random(5);
    for (int game = 1; game <= 1500; ++game) {
        Tournament tournament{
            .rules = {.startingCash = random.oneIn(9) ? Rules::mostStartingCash : 1500, .maxRounds = 80}};
        for (int seats = random.between(2, 5); seats > 0; --seats) {
            Traits traits;
            for (const Setting& setting : settings()) {
                traits.*setting.field = random.pick(std::array{setting.lowest, setting.highest, traits.*setting.field,
                                                               random.between(setting.lowest, setting.highest)});
            }
            tournament.lineUp.push_back({.player = makePlayer(resources(), traits)});
        }
        Fixture fixture(board(), tournament, game);
        REQUIRE_NOTHROW(playOut(fixture, tournament.lineUp));
    }
}

TEST_CASE("Files and modules enter, under unique labels") {
    const Scratch scratch;
    const std::string file = scratch.write("My Bot.txt", resources().asset("personalities/complex.txt"));
    CHECK(play(file + ",basic", 50, 3) == play("complex,basic", 50, 3));
    CHECK(nameFromPath(file) == "my-bot");
    CHECK(play(TYCOON_MODULE ",basic,champion", 300, 3).wins[0] > 0);
    const LineUp twins = readLineUp("basic, Basic,complex", 0, resources());
    CHECK(twins[0].label + twins[1].label + twins[2].label == "basic-1basic-2complex");
    CHECK_THROWS(readLineUp("basic", 0, resources()));
    CHECK_THROWS(readLineUp("basic,chumpion", 0, resources()));
}

TEST_CASE("A player that cheats is named") {
    struct Cheat final : Player {
        Move improve(const View& /*view*/) const override { return {}; }
        Move propose(const View& /*view*/) const override { return Move::build(boardwalk); }
        Move leaveJail(const View& /*view*/) const override { return {}; }
        Move purchase(const View& /*view*/, int /*deed*/) const override { return Move::decline(); }
        Move bid(const View& /*view*/) const override { return Move::decline(); }
        bool agrees(const View& /*view*/, const Trade& /*trade*/) const override { return false; }
        Move raiseCash(const View& /*view*/) const override { return {}; }
    };
    Tournament tournament{.lineUp = readLineUp("basic,complex", 0, resources())};
    tournament.lineUp[1].player = std::make_shared<Cheat>();
    Fixture fixture(board(), tournament, 7);
    CHECK_THROWS_WITH(
        playOut(fixture, tournament.lineUp),
        "complex made a move against the rules in round 1 of game 7: only the owner of a deed can do that");
}

TEST_CASE("Tuning mends a poor personality, whatever the threads") {
    const Personality timid = Personality::parse("timid", "reserve = 900\nbuy-chance = 50");
    cellcade::core::LocalTask one(builtGame("monopoly"), 1);
    cellcade::core::LocalTask three(builtGame("monopoly"), 3);
    const Personality tuned = tune(one, timid, 25'000, 1);
    CHECK(tuned.traits.reserve < timid.traits.reserve);
    CHECK(tune(one, timid, 2000, 2).traits == tune(three, timid, 2000, 2).traits);
}

} // namespace
} // namespace monopoly
