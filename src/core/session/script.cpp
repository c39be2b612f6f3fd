#include "core/session/script.hpp"

#include "core/plugins/declaration.hpp"
#include "core/session/gestures.hpp"

#include <cellcade/text.hpp>

#include <algorithm>

namespace cellcade::core {
namespace {

std::string_view takeWord(std::string_view& line) {
    constexpr std::string_view separators = " \t,;";
    line.remove_prefix(std::min(line.find_first_not_of(separators), line.size()));
    const std::string_view word = line.substr(0, line.find_first_of(separators));
    line.remove_prefix(std::min(word.size() + 1, line.size()));
    return word;
}

std::string parseAction(std::string_view word, const GameInfo& game) {
    std::string known;
    for (const std::string& spelling : {std::string(word), lowerCase(word)}) {
        if (findAction(game.actions, spelling) || findAction(commonActions(), spelling) ||
            findSteppedOption(game, spelling)) {
            return spelling;
        }
    }
    for (const Action& action : game.actions) {
        known += ' ' + action.id;
    }
    throw Error("{} has no action \"{}\"; it has{}", game.id, word, known.empty() ? " none" : known);
}

void parsePlace(std::string_view word, ScriptLine& line) {
    if (const std::size_t mark = word.rfind('!'); mark != std::string_view::npos) {
        line.sheet = word.substr(0, mark);
        word.remove_prefix(mark + 1);
    }
    const std::optional<Point> cell = parseCellName(word);
    if (!cell) {
        throw Error("\"{}\" is not a cell such as C4", word);
    }
    line.cell = *cell;
}

ScriptLine parseLine(std::string_view text, const GameInfo& game) {
    using enum ScriptLine::Verb;
    const std::string_view first = takeWord(text);
    const std::optional<std::int64_t> tick = parseNumber<std::int64_t>(first);
    if (!tick || *tick < 0) {
        throw Error("\"{}\" is not a tick; a line reads like \"30 press left\"", first.substr(0, 40));
    }
    ScriptLine line{.tick = *tick};
    const std::string verb = lowerCase(takeWord(text));
    if (verb == "press" || verb == "release") {
        line.verb = verb == "press" ? Press : Release;
        line.action = parseAction(takeWord(text), game);
    } else if (verb == "click" || verb == "type") {
        line.verb = verb == "click" ? Click : Type;
        parsePlace(takeWord(text), line);
    } else {
        throw Error("\"{}\" is not press, release, click or type", verb);
    }
    if (line.verb == Type) {
        line.text = trim(text);
    } else if (const std::string_view rest = takeWord(text); !rest.empty() && !rest.starts_with('#')) {
        throw Error("\"{}\" follows a whole event", rest);
    }
    return line;
}

std::vector<Event> eventsOf(const ScriptLine& line, Session& session) {
    using enum ScriptLine::Verb;
    if (line.verb == Release) {
        return {ActionReleased{line.action}};
    }
    if (line.verb == Press) {
        const Action* action = findAction(session.info().actions, line.action);
        const bool works = action == nullptr || action->mode.empty() || isActive(*action, session.workbook());
        return works ? std::vector<Event>{ActionPressed{line.action}} : std::vector<Event>{};
    }
    Sheet* sheet = line.sheet.empty() ? &session.workbook().sheet(0) : session.workbook().find(line.sheet);
    if (sheet == nullptr) {
        throw Error("at tick {} there is no sheet \"{}\"", line.tick, line.sheet);
    }
    if (line.verb == Click) {
        return clickOn(*sheet, line.cell);
    }
    const std::optional<Event> typed = typeInto(*sheet, line.cell, line.text, session.info());
    return typed ? std::vector{*typed} : std::vector<Event>{};
}

} // namespace

std::vector<ScriptLine> parseScript(std::string_view text, const GameInfo& game) {
    std::vector<ScriptLine> script;
    int number = 0;
    for (std::string_view line : splitLines(text)) {
        ++number;
        line = trim(line);
        if (line.find_first_not_of(",;") == std::string_view::npos || line.starts_with('#')) {
            continue;
        }
        try {
            script.push_back(parseLine(line, game));
        } catch (const Error& fault) {
            throw Error("line {}: {}", number, fault.what());
        }
    }
    std::ranges::stable_sort(script, {}, &ScriptLine::tick);
    return script;
}

void perform(const ScriptLine& line, Session& session) {
    session.deliverEndedJobs();
    for (const Event& event : eventsOf(line, session)) {
        session.send(event);
    }
}

void playScript(Session& session, const std::vector<ScriptLine>& script, std::int64_t ticks,
                const std::function<void(const Effect&)>& report) {
    const auto playing = [&] {
        session.deliverEndedJobs();
        std::ranges::for_each(session.takeEffects(), report);
        return session.status().outcome == Outcome::Playing;
    };
    auto line = script.begin();
    for (std::int64_t tick = 0; playing() && tick < ticks;) {
        if (line != script.end() && line->tick == tick) {
            perform(*line++, session);
        } else {
            session.send(Tick{});
            ++tick;
        }
    }
}

} // namespace cellcade::core
