#pragma once

#include "core/replay/script.hpp"

namespace cellcade::core {

/// Does what the line says, now. False if it must be tried again later, because its job is still at work.
bool perform(const ScriptLine& line, Session& session);

/// Feeds a script to a session. A line's tick counts from where the playback began, and it is sent before that tick.
class Playback {
public:
    /// If the script is a recording, the session's jobs end only where it says so.
    Playback(Script script, Session& session);

    /// Ticks so far.
    std::int64_t position() const { return position_; }
    /// Whether every line, and every tick of a recording, has been played.
    bool finished() const;

    /// Sends the next line that is due, if there is one.
    bool sendLine();
    /// Whether a line is due but must wait for its job.
    bool waiting() const { return next_ < script_.lines.size() && script_.lines[next_].tick <= position_; }
    void tick();

private:
    Script script_;
    Session* session_;
    std::size_t next_ = 0;
    std::int64_t position_ = 0;
};

/// Plays for `ticks` ticks, or until the game ends. `afterStep` follows each line and each tick.
void playScript(Session& session, Script script, std::int64_t ticks, const std::function<void()>& afterStep);

} // namespace cellcade::core
