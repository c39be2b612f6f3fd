#include "cli/verbs.hpp"
#include "core/layers.hpp"
#include "core/session/local_task.hpp"

#include <nlohmann/json.hpp>

namespace cellcade::cli {
namespace {

using Json = nlohmann::ordered_json;

Parameter jsonFlag() {
    return {.name = "--json", .help = "Print JSON", .kind = Parameter::Kind::Flag};
}

void printJson(Command& command, const Json& json) {
    command.print(json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

Exit list(Command& command, core::Catalog& catalog) {
    Json rows = Json::array();
    std::string table;
    for (const core::Plugin* plugin : catalog.all()) {
        const GameInfo& game = plugin->info;
        Json& row = rows.emplace_back(Json{{"id", game.id}, {"title", game.title}});
        if (plugin->error.empty()) {
            table += fmt::format("{:<12}{:<21}{}\n", game.id + ' ', game.title + ' ', game.summary);
        } else {
            row["error"] = plugin->error;
            table += fmt::format("{:<12}error: {}\n", game.id + ' ', plugin->error);
        }
    }
    command.given("--json") ? printJson(command, rows) : command.print(table);
    return Exit::Done;
}

/// Each game's benchmarks run with a task of that game's own.
std::vector<Benchmark> allBenchmarks(core::Catalog& catalog) {
    std::vector<Benchmark> benchmarks = core::windowBenchmarks(catalog);
    for (const core::Plugin* plugin : catalog.all()) {
        for (const Benchmark& benchmark : plugin->info.benchmarks) {
            benchmarks.push_back({benchmark.name, [plugin, &benchmark](Task& /*engine*/) {
                                      core::LocalTask task(*plugin, 1);
                                      return benchmark.run(task);
                                  }});
        }
    }
    return benchmarks;
}

/// A name such as "grid" stands for all that begin "grid-".
std::vector<Benchmark> chosen(const std::vector<Benchmark>& benchmarks, const std::vector<std::string>& names) {
    std::vector<Benchmark> wanted;
    for (const std::string& name : names) {
        const std::size_t before = wanted.size();
        const bool exact = std::ranges::count(benchmarks, name, &Benchmark::name) > 0;
        std::string known;
        for (const Benchmark& benchmark : benchmarks) {
            known += ' ' + benchmark.name;
            if (exact ? benchmark.name == name : benchmark.name.starts_with(name + '-')) {
                wanted.push_back(benchmark);
            }
        }
        if (wanted.size() == before) {
            throw Error("there is no benchmark \"{}\"; there are{}", name, known);
        }
    }
    return names.empty() ? benchmarks : wanted;
}

std::string figure(double value) {
    return Value(value).display(NumberFormat::Fixed, value < 100 ? 2 : 0);
}

Exit bench(Command& command, core::Catalog& catalog) {
    Json rows = Json::array();
    for (const Benchmark& benchmark : chosen(allBenchmarks(catalog), command.list("NAME"))) {
        const Measurement result = benchmark.run(command);
        Json& row = rows.emplace_back(Json{{"name", benchmark.name}, {"value", result.value}, {"unit", result.unit}});
        std::string line = fmt::format("{:<28}{:>12} {}", benchmark.name, figure(result.value), result.unit);
        if (!result.baseline.empty()) {
            row["baseline"] = result.baseline;
            row["baseline_value"] = result.baselineValue;
            row["ratio"] = result.ratio;
            line +=
                fmt::format("; {}: {}; ratio {}", result.baseline, figure(result.baselineValue), figure(result.ratio));
        }
        if (!command.given("--json")) {
            command.print(line + '\n');
        }
    }
    if (command.given("--json")) {
        printJson(command, rows);
    }
    return Exit::Done;
}

} // namespace

Verb listVerb(core::Catalog& catalog) {
    return {.name = "list",
            .summary = "List the games, and why any cannot be loaded",
            .example = "cellcade list --json",
            .parameters = {jsonFlag()},
            .run = [&catalog](Command& command) { return list(command, catalog); }};
}

Verb benchVerb(core::Catalog& catalog) {
    return {.name = "bench",
            .summary = "Time the engine and the games",
            .example = "cellcade bench grid-480x270 grid-text",
            .parameters = {{.name = "NAME",
                            .help = "A benchmark, or the first word of several; all if left out",
                            .kind = Parameter::Kind::List},
                           jsonFlag()},
            .run = [&catalog](Command& command) { return bench(command, catalog); }};
}

} // namespace cellcade::cli
