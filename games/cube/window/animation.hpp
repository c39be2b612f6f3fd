#pragma once

#include "cube/stickers/stickers.hpp"

namespace cube {

/// Moves that have been made, but that the picture has yet to finish showing. Input never waits for it.
class Animation {
public:
    /// `ticks` is how long one move takes; it hurries when several are waiting. A long run is not shown at all.
    void add(std::span<const Move> moves, int ticks);
    /// Says whether that finished a move.
    bool tick();

    bool active() const { return !queue_.empty(); }
    /// The move on show. There must be one.
    Move move() const { return queue_.front(); }
    int waiting() const { return static_cast<int>(queue_.size()); }
    /// How far it has gone, from 0 to 1, easing in and out.
    double fraction() const;
    /// The cube as it was before the move on show, given how it ends up.
    Stickers before(Stickers end) const;

    void persist(cellcade::Archive& archive);

private:
    Moves queue_;
    int ticksPerMove_ = 1;
    int elapsed_ = 0;
};

} // namespace cube
