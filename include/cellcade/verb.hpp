#pragma once

#include <cellcade/task.hpp>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace cellcade {

/// Ordered so that the exit of a batch is the greatest of its items'.
enum class Exit : std::uint8_t { Done = 0, NoAnswer = 1, BadInput = 2 };

/// One argument of a verb. The engine checks it before the verb runs.
struct Parameter {
    enum class Kind : std::uint8_t { Text, Number, Flag, List };

    /// "--count" for an option; "FILE" for an argument that goes by position.
    std::string name;
    std::string help;
    /// A List takes its option any number of times, or all remaining arguments.
    Kind kind = Kind::Text;
    /// The value when it is not given, if it has one.
    std::string initial;
    /// If any, the values that Text may have, in lower case.
    std::vector<std::string> choices;
    /// The bounds of a Number.
    std::int64_t lowest = 0;
    std::int64_t highest = INT64_MAX;
    bool required = false;
};

/// The usual optional FILE, which is standard input if left out.
inline Parameter inputFile(std::string help) {
    return {.name = "FILE", .help = std::move(help), .initial = "-"};
}

/// A running verb: its arguments, by Parameter::name, and its output. Progress shows on a terminal.
class Command : public virtual Task {
public:
    /// Whether the user gave it. This is also the value of a Flag.
    virtual bool given(std::string_view name) const = 0;
    virtual std::string text(std::string_view name) const = 0;
    virtual std::vector<std::string> list(std::string_view name) const = 0;
    std::int64_t number(std::string_view name) const { return std::stoll(text(name)); }

    /// `--seed`, or else a fresh one, which is reported on standard error. Only for a Verb that is `seeded`.
    virtual std::uint64_t seed() = 0;

    /// Writes to standard output at once, unbuffered.
    virtual void print(std::string_view text) = 0;
    /// One line on standard error.
    virtual void message(std::string_view text) = 0;
};

/// `cellcade GAME VERB`. It works with no display. An Error that it throws is printed, and the exit is 2.
struct Verb {
    std::string name;
    std::string summary;
    /// A whole command line, for `--help`.
    std::string example;
    std::vector<Parameter> parameters;
    bool seeded = false;   ///< Adds `--seed`.
    bool threaded = false; ///< Adds `--threads`.
    std::function<Exit(Command&)> run;
};

/// One row of `cellcade bench`.
struct Measurement {
    double value = 0;
    std::string unit;
    /// What it was measured beside in the same run, if anything.
    std::string baseline;
    double baselineValue = 0;
    /// Above 1 when we are the faster.
    double ratio = 0;
};

/// `cellcade bench NAME`. Its task has one thread. It should take a second or two.
struct Benchmark {
    std::string name;
    std::function<Measurement(Task&)> run;
};

/// Calls `work` again and again for about `seconds`, and gives the mean seconds a call.
double secondsPerCall(const std::function<void()>& work, double seconds = 1);

} // namespace cellcade
