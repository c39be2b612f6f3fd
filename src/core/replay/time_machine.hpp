#pragma once

#include "core/replay/playback.hpp"
#include "core/replay/recorder.hpp"
#include "core/replay/timeline.hpp"

#include <set>

namespace cellcade::core {

/// Moves a session through time: forwards while recording it, backwards for a rewind, or along a recording.
class TimeMachine {
public:
    /// Starts afresh with this session, which must outlive its use here.
    void attach(Session& session);
    /// The session has begun another game.
    void restart();
    void replay(Script script);

    bool replaying() const { return playback_.has_value(); }
    void stopReplay();

    void stepForward();
    /// False if there is no more past.
    bool stepBack();

    /// Call with each of the user's presses and releases, whether or not the game gets them.
    void noteKeys(const Event& event);
    /// The game did not get one. It will hear which keys are down before its next tick.
    void noteDropped() { keysStale_ = true; }

    std::string recording() const { return recorder_.text(*session_); }
    std::vector<Still> film() const { return timeline_.film(*session_); }

private:
    void mendKeys();

    Session* session_ = nullptr;
    Recorder recorder_;
    Timeline timeline_;
    std::optional<Playback> playback_;
    std::set<std::string> held_;
    std::optional<Pointer> pointer_;
    /// Whether the game's idea of which keys are down may be from another time.
    bool keysStale_ = false;
};

} // namespace cellcade::core
