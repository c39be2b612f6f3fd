#pragma once

#include "core/session/snapshot.hpp"

#include <deque>
#include <optional>

namespace cellcade::core {

/// About how many bytes of memory the snapshot takes.
std::size_t weightOf(const Snapshot& snapshot);

/// Undo and redo. Past its budget it forgets the oldest steps, but never the latest.
class History {
public:
    explicit History(std::size_t budgetBytes = std::size_t{64} << 20) : budget_(budgetBytes) {}

    /// Notes the state before a change, which ends any chance of redo.
    void mark(Snapshot before);
    void clear();

    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }

    /// Both trade the present for the state to return to, and need the matching `can`.
    Snapshot undo(Snapshot present);
    Snapshot redo(Snapshot present);

private:
    struct Step {
        Snapshot snapshot;
        std::size_t bytes;
    };

    void remember(Snapshot snapshot);

    std::size_t budget_;
    std::size_t pastBytes_ = 0;
    std::deque<Step> past_;
    std::vector<Snapshot> future_;
};

} // namespace cellcade::core
