#include "monopoly/tournament/records.hpp"
#include "monopoly/tournament/report.hpp"
#include "position.hpp"
#include "support/catch.hpp"

#include <cellcade/csv.hpp>
#include <cellcade/text.hpp>

#include <nlohmann/json.hpp>

namespace monopoly {
namespace {

using cellcade::core::LocalTask;

struct Memory final : cellcade::Output {
    std::string text;

    void write(std::string_view bytes) override { text += bytes; }
    void commit() override {}
};

Tournament sample(int games, std::uint64_t seed = 8) {
    return {seed, games, {.maxRounds = 45}, readLineUp("champion,basic,basic,complex", seed, resources())};
}

/// By way of its JSON, as `merge` would see it.
Report shardOf(const Tournament& tournament, Shard shard) {
    LocalTask task(builtGame("monopoly"), 1);
    const Report report = Report::of(task, tournament, shard, playTournament(task, tournament, shard));
    return Report::fromJson(report.toJson(), "shard").at(0);
}

Report merged(std::initializer_list<Report> shards) {
    Merger merger;
    char name = 'a';
    for (const Report& shard : shards) {
        merger.add(shard, std::string(1, name++));
    }
    return merger.whole();
}

TEST_CASE("Threads and shards do not change the result") {
    const Tournament tournament = sample(1001);
    LocalTask task(builtGame("monopoly"), 3);
    const Report whole = shardOf(tournament, {});
    CHECK(playTournament(task, tournament) == whole.tally);
    CHECK(merged({shardOf(tournament, {3, 3}), shardOf(tournament, {1, 3}), shardOf(tournament, {2, 3})}).toJson() ==
          whole.toJson());
    CHECK(merged({shardOf(sample(1), {1, 2}), shardOf(sample(1), {2, 2})}).tally.games == 1);
}

TEST_CASE("Merging refuses shards that are missing, repeated, foreign or damaged") {
    const Report first = shardOf(sample(20), {1, 2});
    CHECK_THROWS_WITH(merged({first}), "1 of 2 shards is missing: 2");
    CHECK_THROWS_WITH(merged({first, first}), "shard 1/2 is repeated, in a and b");
    CHECK_THROWS_WITH(merged({first, shardOf(sample(20), {2, 3})}), "a is one of 2 shards, but b is one of 3");
    CHECK_THROWS_WITH(merged({first, shardOf(sample(20, 9), {2, 2})}),
                      "a and b are from different runs: they differ in run/seed");
    Tournament other = sample(20);
    other.lineUp[3].personality.traits.reserve = 1;
    CHECK_THROWS_WITH(merged({first, shardOf(other, {2, 2})}),
                      "a and b are from different runs: they differ in run/players/3/settings/reserve");

    Report forged = first;
    ++forged.tally.wins[1];
    const std::string json = first.toJson();
    for (const std::string& text : {forged.toJson(), json.substr(0, 99), first.toTable(), std::string("[]"),
                                    std::string(), std::string(100'000, '[') + std::string(100'000, ']')}) {
        CHECK_THROWS_AS(Report::fromJson(text, "a"), cellcade::Error);
    }
    CHECK(Report::fromJson(json + json, "a").size() == 2);
    for (const char* text : {"0/2", "3/2", "1", "1/2/3", "a/b"}) {
        CHECK_THROWS(Shard::parse(text));
    }
}

TEST_CASE("Intervals are Wilson's") {
    const Tally tally{.games = 263, .wins = {81, 0, 263}};
    CHECK(std::abs(tally.interval(0)[0] - 0.2553) < 1e-4);
    CHECK(std::abs(tally.interval(0)[1] - 0.3662) < 1e-4);
    CHECK(tally.interval(1)[0] == 0);
    CHECK(tally.interval(2)[1] == 1);
}

TEST_CASE("Seats are shuffled evenly") {
    const Tournament tournament = sample(1);
    std::array<int, 4> starts{};
    for (int game = 1; game <= 4000; ++game) {
        ++starts[Fixture(board(), tournament, game).entrants[0]];
    }
    CHECK(std::ranges::min(starts) > 900);
}

TEST_CASE("Results and logs tell the same games as the tally") {
    const Tournament tournament = sample(30);
    LocalTask task(builtGame("monopoly"), 2);
    std::array<Memory, 4> files;
    const std::array records{
        recordResults(files[0], tournament.lineUp), recordLog(files[1], "a.CSV", tournament.lineUp),
        recordLog(files[2], "a.jsonl", tournament.lineUp), recordLog(files[3], "a", tournament.lineUp)};
    const Tally tally = playTournament(task, tournament, {}, records);
    REQUIRE(tally.capped > 0);
    CHECK(tally == playTournament(task, tournament));

    const auto results = cellcade::parseCsv(files[0].text);
    CHECK(results.size() == 1 + 30 * 4);
    CHECK(std::ranges::count_if(results, [](const auto& row) {
              return row.at(2) == "champion" && row.at(4) == "1" && row.at(7) == "FALSE";
          }) == tally.wins[0]);

    const auto rows = cellcade::parseCsv(files[1].text);
    const auto lines = cellcade::splitLines(files[2].text);
    REQUIRE(rows.size() == lines.size() + 1);
    int wins = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const auto json = nlohmann::json::parse(lines[index]);
        REQUIRE(json.at("text") == rows[index + 1].at(8));
        wins += json.at("action") == "win" && json.at("player") == "champion" ? 1 : 0;
    }
    CHECK(wins == tally.wins[0]);
    CHECK(std::ranges::count(cellcade::splitLines(files[3].text), "  Champion won the game.") == wins);
}

TEST_CASE("A failed write stops the tournament") {
    struct Full final : cellcade::Output {
        void write(std::string_view /*bytes*/) override { throw cellcade::Error("the disk is full"); }
        void commit() override {}
    } full;
    const Tournament tournament = sample(100);
    LocalTask task(builtGame("monopoly"), 2);
    CHECK_THROWS_WITH(playTournament(task, tournament, {}, std::array{recordLog(full, "a.txt", tournament.lineUp)}),
                      "the disk is full");
}

} // namespace
} // namespace monopoly
