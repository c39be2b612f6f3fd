#pragma once

#include "core/session/session.hpp"

namespace cellcade::core {

/// Notes all that a session is sent, as a script that plays it again.
class Recorder {
public:
    static constexpr std::size_t mostMegabytes = 64;

    /// Starts afresh from where the session stands.
    void begin(const Session& session);
    /// Call before the session acts on the event.
    void note(const Event& event, const Session& session);

    /// A place in the recording, to cut it back to after a rewind.
    std::size_t mark() const { return lines_.size(); }
    void cutTo(std::size_t mark) { lines_.resize(std::min(mark, lines_.size())); }

    /// Throws Error if the input has outgrown the limit.
    std::string text(const Session& session) const;

private:
    Snapshot start_;
    std::string lines_;
    bool overflowed_ = false;
};

} // namespace cellcade::core
