#pragma once

#include "core/session/session.hpp"

#include <deque>

namespace cellcade::core {

/// A game to show for a while, as one frame of a film.
struct Still {
    Snapshot snapshot;
    int centiseconds;
};

/// The recent past of a game: every tick of the last 30 seconds of one in real time, to rewind through, and ten
/// moments a second of any other. It forgets sooner rather than outgrow its budget.
class Timeline {
public:
    static constexpr int seconds = 30;

    struct Moment {
        Snapshot snapshot;
        std::size_t recordingMark = 0;
        std::size_t bytes = 0;
    };

    explicit Timeline(std::size_t budgetBytes = std::size_t{48} << 20) : budget_(budgetBytes) {}

    void clear();
    /// Call after each tick.
    void record(const Session& session, std::size_t recordingMark = 0);

    /// Forgets the latest moment and gives the one before it. Null if there is none.
    const Moment* stepBack();
    std::size_t bytes() const { return bytes_; }

    /// The last ten seconds, up to now, at about 20 frames a second.
    std::vector<Still> film(const Session& session) const;

private:
    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::deque<Moment> moments_;
    std::optional<std::uint64_t> recordedRevision_;
};

} // namespace cellcade::core
