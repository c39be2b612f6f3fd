#include "monopoly/tournament/verbs.hpp"

#include "monopoly/rules/house_rules.hpp"
#include "monopoly/rules/odds.hpp"
#include "monopoly/tournament/records.hpp"
#include "monopoly/tournament/report.hpp"
#include "monopoly/tournament/tuning.hpp"

#include <cellcade/batch.hpp>
#include <cellcade/csv.hpp>
#include <cellcade/text.hpp>

namespace monopoly {
namespace {

using cellcade::Command;
using cellcade::Error;
using cellcade::Exit;
using cellcade::Parameter;
using Kind = Parameter::Kind;

Parameter count(std::string name, std::string help, std::string initial, std::int64_t highest) {
    return {std::move(name), std::move(help), Kind::Number, std::move(initial), {}, 1, highest};
}

Parameter formatParameter(std::string help) {
    return {.name = "--format", .help = std::move(help), .choices = {"table", "csv", "json"}};
}

std::string present(const Command& command, const Report& report, const std::string& usual) {
    const std::string format = command.given("--format") ? command.text("--format") : usual;
    if (format == "table") {
        return report.toTable();
    }
    return format == "csv" ? report.toCsv() : report.toJson();
}

Rules readRules(const Command& command) {
    Rules rules;
    for (const std::string& assignment : command.list("--set")) {
        const std::vector<std::string_view> sides = cellcade::split(assignment, '=');
        if (sides.size() != 2) {
            throw Error("--set takes KEY=VALUE, not \"{}\"", assignment);
        }
        setRule(rules, sides[0], sides[1]);
    }
    if (command.given("--max-rounds")) {
        setRule(rules, "max-rounds", command.text("--max-rounds"));
    }
    return rules;
}

Exit runTournament(Command& command) {
    const Shard shard = command.given("--shard") ? Shard::parse(command.text("--shard")) : Shard();
    if (command.given("--shard") && !command.given("--seed")) {
        throw Error("--shard needs --seed, so that all shards play the same tournament");
    }
    if (command.text("--results") == "-" && command.text("--log") == "-") {
        throw Error("--results and --log cannot both go to standard output");
    }
    Tournament tournament{.games = command.number("--games"), .rules = readRules(command)};
    tournament.seed = command.seed();
    tournament.lineUp = readLineUp(command.text("--players"), tournament.seed, command.resources(), {}, &command);
    loadModules(tournament.lineUp, command);

    std::vector<std::unique_ptr<cellcade::Output>> outputs;
    bool streams = false;
    const auto create = [&](std::string_view name) -> cellcade::Output& {
        streams = streams || command.text(name) == "-";
        return *outputs.emplace_back(command.create(command.text(name)));
    };
    std::vector<Record> records;
    if (command.given("--results")) {
        records.push_back(recordResults(create("--results"), tournament.lineUp));
    }
    if (command.given("--log")) {
        records.push_back(recordLog(create("--log"), command.text("--log"), tournament.lineUp));
    }
    const Tally tally = playTournament(command, tournament, shard, records);
    if (command.cancelled()) {
        return Exit::NoAnswer;
    }
    const Report report = Report::of(command, tournament, shard, tally);
    const std::string summary = present(command, report, command.given("--shard") ? "json" : "table");
    for (const auto& output : outputs) {
        output->commit();
    }
    if (streams) {
        command.message(cellcade::trim(summary)); // Standard output is taken.
    } else {
        command.print(summary);
    }
    return Exit::Done;
}

Exit runMerge(Command& command) {
    Merger merger;
    const std::vector<std::string> files = command.list("FILE");
    for (const std::string& file : files.empty() ? std::vector<std::string>{"-"} : files) {
        const std::string source = file == "-" ? "standard input" : file;
        for (const Report& shard : Report::fromJson(command.readText(file), source)) {
            merger.add(shard, source);
        }
    }
    command.print(present(command, merger.whole(), "table"));
    return Exit::Done;
}

Exit runOdds(Command& command) {
    const Board& board = standardBoard(command.resources());
    const JailStay stay = command.text("--jail") == "long" ? JailStay::Long : JailStay::Short;
    const std::int64_t rolls = command.number("--rolls");
    const std::uint64_t seed = command.seed();
    Landings landings{};
    // Each piece starts from Go, which shifts no figure by more than 0.0001 points.
    cellcade::forEachPiece(
        command, rolls, 1 << 22, "Rolling",
        [&](std::int64_t first, std::int64_t end) {
            const Landings piece = countLandings(board, stay, end - first, cellcade::Random(seed, first));
            return std::vector(piece.begin(), piece.end());
        },
        [&](const auto& piece) { std::ranges::transform(landings, piece, landings.begin(), std::plus()); });
    if (command.cancelled()) {
        return Exit::NoAnswer;
    }
    std::string csv = "index,name,percent\n";
    for (int index = 0; index <= inJail; ++index) {
        const double percent = 100 * static_cast<double>(landings[index]) / static_cast<double>(rolls);
        cellcade::appendCsvRow(csv,
                               std::to_array<cellcade::Value>({index, index == inJail ? "In Jail" : board[index].name,
                                                               fmt::format("{:.4f}", percent)}));
    }
    command.print(csv);
    return Exit::Done;
}

Personality readPersonality(Command& command) {
    cellcade::Random random;
    const Entrant entrant = readEntrant(command.text("PLAYER"), random, command.resources(), {}, &command);
    if (!entrant.player) {
        throw Error("{} has no settings", command.text("PLAYER"));
    }
    return entrant.personality;
}

Exit runPersonality(Command& command) {
    command.print(readPersonality(command).toText());
    return Exit::Done;
}

Exit runTune(Command& command) {
    const Personality start = readPersonality(command);
    const Personality tuned = tune(command, start, command.number("--games"), command.seed());
    if (command.cancelled()) {
        return Exit::NoAnswer;
    }
    command.print(tuned.toText());
    return Exit::Done;
}

cellcade::Benchmark turnsASecond(std::string name, std::string players) {
    return {std::move(name), [list = std::move(players)](cellcade::Task& task) {
                Tournament tournament{.games = 2000, .lineUp = readLineUp(list, 0, task.resources())};
                Tally total;
                const double seconds = cellcade::secondsPerCall([&] {
                    ++tournament.seed;
                    total += playTournament(task, tournament);
                });
                const double turns = total.perGame(total.turns) * static_cast<double>(tournament.games);
                return cellcade::Measurement{.value = turns / seconds, .unit = "turns/s"};
            }};
}

} // namespace

std::vector<cellcade::Verb> verbs() {
    const Parameter player{.name = "PLAYER", .help = "A built-in personality, or a personality file", .required = true};
    return {
        {.name = "tournament",
         .summary = "Play many games between computer players, and say who wins",
         .example = "cellcade monopoly tournament --games 100000 --players champion,aggressive,complex,mine.txt",
         .parameters = {count("--games", "How many games to play", "10000", Tournament::mostGames),
                        {.name = "--players",
                         .help = "Two to eight, with commas between: aggressive, restrained, basic, complex, champion, "
                                 "random, a personality file or a module (.so)",
                         .initial = std::string(classicField)},
                        {.name = "--set",
                         .help = "KEY=VALUE: parking-pot, no-auctions or double-salary =on, or starting-cash=N",
                         .kind = Kind::List},
                        count("--max-rounds", "A longer game is nobody's win", "500", Rules::mostRounds),
                        {.name = "--shard", .help = "I/N: play only part I of N, for `merge` to join"},
                        {.name = "--results", .help = "Write a CSV file with a row for each game and seat"},
                        {.name = "--log", .help = "Write every action: as text, or by its ending as .csv or .jsonl"},
                        formatParameter("The form of the result, by default a table, or JSON for a shard")},
         .seeded = true,
         .threaded = true,
         .run = runTournament},
        {.name = "merge",
         .summary = "Join the shards of a tournament",
         .example = "cellcade monopoly merge shard-*.json",
         .parameters = {{.name = "FILE", .help = "The JSON of the shards; standard input if none", .kind = Kind::List},
                        formatParameter("The form of the result, by default a table")},
         .run = runMerge},
        {.name = "odds",
         .summary = "Count how often a roll ends on each square",
         .example = "cellcade monopoly odds --jail long --rolls 50000000",
         .parameters = {{.name = "--jail",
                         .help = "Pay to leave at once, or stay for up to three rolls",
                         .initial = "short",
                         .choices = {"short", "long"}},
                        count("--rolls", "How many rolls to make", "10000000", Tournament::mostGames)},
         .seeded = true,
         .threaded = true,
         .run = runOdds},
        {.name = "personality",
         .summary = "Print all the settings of a personality, to copy and edit",
         .example = "cellcade monopoly personality complex > mine.txt",
         .parameters = {player},
         .run = runPersonality},
        {.name = "tune",
         .summary = "Improve a personality's numbers by self-play, and print it",
         .example = "cellcade monopoly tune mine.txt --games 1000000 > better.txt",
         .parameters = {player, count("--games", "How many games to learn from", "500000", Tournament::mostGames)},
         .seeded = true,
         .threaded = true,
         .run = runTune},
    };
}

std::vector<cellcade::Benchmark> benchmarks() {
    return {turnsASecond("monopoly-classic", std::string(classicField)),
            turnsASecond("monopoly-champion", "champion,aggressive,restrained,complex"),
            turnsASecond("monopoly-four-champions", "champion,champion,champion,champion")};
}

} // namespace monopoly
