#include "cube/verbs.hpp"

#include "cube/methods/solving.hpp"
#include "cube/stickers/assembly.hpp"
#include "cube/stickers/diagnosis.hpp"
#include "cube/text/entries.hpp"
#include "cube/text/notation.hpp"

#include <cellcade/batch.hpp>
#include <cellcade/error.hpp>
#include <cellcade/text.hpp>

#include <algorithm>

namespace cube {
namespace {

using namespace cellcade;
using Kind = Parameter::Kind;

/// Enough work to hide the cost of handing it to a thread.
constexpr std::size_t cubesPerPiece = 16;
constexpr std::size_t linesToApplyPerPiece = 512;

/// Reads FILE and prints `answer(entry, answers)` for each entry in order, or its Error.
template <class Answer>
Exit answerEach(Command& command, ReadAs readAs, std::size_t grain, Answer answer) {
    const std::unique_ptr<Input> input = command.open(command.text("FILE"));
    EntrySplitter splitter(readAs);
    std::string chunk;
    std::string_view unread;
    bool ended = false;
    const auto nextPiece = [&]() -> std::optional<std::vector<Entry>> {
        std::vector<Entry> piece;
        while (piece.size() < grain) {
            if (std::optional<Entry> entry = splitter.take()) {
                piece.push_back(std::move(*entry));
            } else if (!unread.empty()) {
                const std::size_t end = unread.find('\n');
                splitter.add(unread.substr(0, end));
                unread.remove_prefix(end + 1);
            } else if (ended || !piece.empty()) {
                break; // Answer what there is before waiting for more.
            } else {
                unread = chunk = input->readLines();
                ended = chunk.empty();
                if (ended) {
                    splitter.finish();
                }
            }
        }
        return piece.empty() ? std::nullopt : std::optional(std::move(piece));
    };
    return answerInOrder(command, nextPiece, [&](const std::vector<Entry>& piece) {
        Answers answers;
        for (const Entry& entry : piece) {
            try {
                answer(entry, answers);
            } catch (const Error& error) {
                answers.addError(error.what());
            }
        }
        return answers;
    });
}

void requireSolvable(const WrittenCube& cube, std::string_view place) {
    if (const std::optional<Fault> fault = diagnose(cube.stickers, cube.spelling)) {
        throw Error("{}: {}", place, fault->message());
    }
}

/// Whether rows of stickers could as well be short scrambles, which never turn a face twice running.
bool couldBeScrambles(const Entry& entry) {
    return entry.lines.size() > 1 && std::ranges::all_of(entry.lines, [](const StickerLine& line) {
               return !line.surelyStickers && std::ranges::adjacent_find(line.letters) == line.letters.end();
           });
}

/// The entry's cube, if it can be solved. Throws Error.
WrittenCube readSolvable(const Entry& entry) {
    try {
        const WrittenCube cube = entry.read();
        requireSolvable(cube, fmt::format("line {}", entry.lines.front().number));
        return cube;
    } catch (const Error& error) {
        if (!couldBeScrambles(entry)) {
            throw;
        }
        throw Error("{}; lines {} to {} were read as one cube's stickers, so if they are scrambles, pass --as moves",
                    error.what(), entry.lines.front().number, entry.lines.back().number);
    }
}

/// The value of an option that names a cube: a pattern, stickers or moves.
class State {
public:
    State(const Command& command, std::string_view option) {
        const std::string text = command.text(option);
        for (const Pattern& pattern : patterns()) {
            pattern_ = lowerCase(trim(text)) == pattern.id ? &pattern : pattern_;
        }
        try {
            const std::optional<WrittenCube> stickers = findStickers(text);
            cube_ = stickers ? *stickers : WrittenCube{Stickers().after(parseMoves(pattern_ ? pattern_->moves : text))};
        } catch (const Error& error) {
            throw Error("{} takes stickers, moves or a pattern ({}): {}", option, patternIds(), error.what());
        }
    }

    const WrittenCube& cube() const { return cube_; }
    /// A pattern has no colours of its own, and takes those of the cube that is to show it.
    Stickers targetFor(const Stickers& start) const {
        return pattern_ ? withPattern(start, *pattern_) : cube_.stickers;
    }

    static std::string patternIds() {
        std::string ids;
        for (const Pattern& pattern : patterns()) {
            ids += fmt::format("{}{}", ids.empty() ? "" : ", ", pattern.id);
        }
        return ids;
    }

private:
    const Pattern* pattern_ = nullptr;
    WrittenCube cube_;
};

std::optional<State> targetOf(const Command& command) {
    if (!command.given("--to")) {
        return std::nullopt;
    }
    State target(command, "--to");
    requireSolvable(target.cube(), "--to");
    return target;
}

Exit solve(Command& command) {
    const Method method = methodCalled(command.text("--method"));
    for (const std::string_view option : {"--to", "--max-moves", "--time"}) {
        if (command.given(option) && (method == Method::Layers || (method == Method::Optimal && option == "--time"))) {
            throw Error("{} does not go with --method {}", option, command.text("--method"));
        }
    }
    const std::optional<State> target = targetOf(command);
    const Limits limits{static_cast<int>(command.number("--max-moves")),
                        std::chrono::milliseconds(command.number("--time"))};
    const Planner planner(command, method, limits);

    const std::string as = command.text("--as");
    const ReadAs told = as == "moves" ? ReadAs::AllMoves : ReadAs::AllStickers;
    const bool slow = method == Method::Optimal || limits.time.count() > 0 || limits.maxMoves < Limits().maxMoves;
    const auto answer = [&](const Entry& entry, Answers& answers) {
        const WrittenCube cube = readSolvable(entry);
        const std::optional<Steps> steps =
            planner.plan(cube.stickers, target ? std::optional(target->targetFor(cube.stickers)) : std::nullopt);
        if (steps) {
            answers.add(toText(movesOf(*steps)));
        } else if (!command.cancelled()) {
            answers.add("none", Exit::NoAnswer);
        }
    };
    const Exit exit = answerEach(command, as == "auto" ? ReadAs::Either : told, slow ? 1 : cubesPerPiece, answer);
    if (planner.foundDamage()) {
        command.message("the large tables are damaged, so the small ones were used; run `cellcade cube prepare`");
    }
    return exit;
}

Exit apply(Command& command) {
    WrittenCube start = command.given("--from") ? State(command, "--from").cube() : WrittenCube();
    if (command.given("--colours")) {
        start.spelling = Spelling::Colours;
    }
    const bool asNet = command.given("--net");
    return answerEach(command, ReadAs::AllMoves, linesToApplyPerPiece, [&](const Entry& entry, Answers& answers) {
        const StickerLine& line = entry.lines.front();
        const WrittenCube cube{start.stickers.after(parseMoves(line.source, line.number)), start.spelling};
        answers.add(asNet ? toNet(cube) : cube.stickers.toText(cube.spelling));
    });
}

Exit scramble(Command& command) {
    const std::optional<State> target = targetOf(command);
    const std::uint64_t seed = target ? 0 : command.seed();
    const Planner planner(command, Method::Fast);
    forEachPiece(
        command, command.number("--count"), cubesPerPiece, "scrambling",
        [&](std::int64_t first, std::int64_t end) {
            Answers answers;
            for (std::int64_t item = first; item < end; ++item) {
                Random random(seed, item);
                const Stickers goal = target ? target->cube().stickers : toStickers(randomCubies(random));
                if (const std::optional<Steps> steps = planner.plan({}, goal)) {
                    answers.add(toText(movesOf(*steps)));
                }
            }
            return answers;
        },
        [&](Answers&& answers) { command.print(answers.text); });
    return Exit::Done;
}

Parameter stateOption(std::string name, std::string_view help) {
    return {.name = std::move(name),
            .help = fmt::format("{}: stickers, moves, or one of {}", help, State::patternIds())};
}

} // namespace

Verb solveVerb() {
    return {.name = "solve",
            .summary = "Print the moves that solve each cube",
            .example = "echo \"R U R' F2\" | cellcade cube solve --method optimal",
            .parameters = {inputFile("Cubes, each as 54 stickers or as a scramble"),
                           {.name = "--method",
                            .help = "fast: at most 20 moves; layers: as a beginner would; optimal: the fewest",
                            .initial = "fast",
                            .choices = methodNames()},
                           {.name = "--max-moves",
                            .help = "Print none for a cube that needs more moves than this",
                            .kind = Kind::Number,
                            .initial = "20",
                            .highest = 1000},
                           {.name = "--time",
                            .help = "Look for a shorter answer for this many milliseconds a cube",
                            .kind = Kind::Number,
                            .initial = "0",
                            .highest = 86'400'000},
                           stateOption("--to", "The cube to reach instead of a solved one"),
                           {.name = "--as",
                            .help = "What the input is, where bare letters could be either",
                            .initial = "auto",
                            .choices = {"auto", "moves", "stickers"}}},
            .threaded = true,
            .run = solve};
}

Verb applyVerb() {
    return {.name = "apply",
            .summary = "Print the 54 stickers after each line's moves",
            .example = "echo \"[R, U]3 M2\" | cellcade cube apply --net",
            .parameters = {inputFile("Moves, one sequence a line"),
                           stateOption("--from", "The cube to start from instead of a solved one"),
                           {.name = "--colours", .help = "Print colour letters, not face letters", .kind = Kind::Flag},
                           {.name = "--net", .help = "Print each cube as an unfolded net", .kind = Kind::Flag}},
            .threaded = true,
            .run = apply};
}

Verb scrambleVerb() {
    return {.name = "scramble",
            .summary = "Print scrambles that make every solvable cube equally likely",
            .example = "cellcade cube scramble --count 5",
            .parameters = {{.name = "--count", .help = "How many", .kind = Kind::Number, .initial = "1"},
                           stateOption("--to", "The cube to make instead of a random one")},
            .seeded = true,
            .threaded = true,
            .run = scramble};
}

} // namespace cube
