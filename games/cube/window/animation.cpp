#include "cube/window/animation.hpp"

#include <cellcade/archive.hpp>

#include <algorithm>

namespace cube {
namespace {

constexpr std::size_t longestQueue = 40;
constexpr int slowest = 100;

} // namespace

void Animation::add(std::span<const Move> moves, int ticks) {
    if (queue_.size() + moves.size() > longestQueue) {
        *this = {};
        return;
    }
    ticksPerMove_ = active() ? ticksPerMove_ : ticks;
    queue_.insert(queue_.end(), moves.begin(), moves.end());
}

bool Animation::tick() {
    elapsed_ += std::min(waiting(), 3);
    if (elapsed_ < ticksPerMove_) {
        return false;
    }
    elapsed_ = 0;
    queue_.erase(queue_.begin(), queue_.begin() + (active() ? 1 : 0));
    return true;
}

double Animation::fraction() const {
    const double time = std::min(1.0, static_cast<double>(elapsed_) / ticksPerMove_);
    return time * time * (3 - 2 * time);
}

Stickers Animation::before(Stickers end) const {
    for (std::size_t left = queue_.size(); left > 0; --left) {
        end = end.after(inverse(queue_[left - 1]));
    }
    return end;
}

void Animation::persist(cellcade::Archive& archive) {
    archive.field("queue", queue_);
    archive.field("ticksPerMove", ticksPerMove_, 1, slowest);
    archive.field("elapsed", elapsed_, 0, slowest);
}

} // namespace cube
