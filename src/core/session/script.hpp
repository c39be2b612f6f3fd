#pragma once

#include "core/session/session.hpp"

#include <string>
#include <vector>

namespace cellcade::core {

/// One line of an `--input` file, such as "30 press left" or "61 type C4 7".
struct ScriptLine {
    enum class Verb : std::uint8_t { Press, Release, Click, Type };

    std::int64_t tick = 0;
    Verb verb = Verb::Press;
    std::string action;
    /// Empty for the first sheet; "Steps!B3" names another.
    std::string sheet;
    Point cell;
    std::string text;
};

/// The lines in order of their ticks. Throws Error, naming the line.
std::vector<ScriptLine> parseScript(std::string_view text, const GameInfo& game);

/// Does what the line says, now.
void perform(const ScriptLine& line, Session& session);

/// Plays for `ticks` ticks, or until the game ends. A line's tick counts from here, and it is sent before that tick.
/// `report` gets each effect.
void playScript(Session& session, const std::vector<ScriptLine>& script, std::int64_t ticks,
                const std::function<void(const Effect&)>& report);

} // namespace cellcade::core
