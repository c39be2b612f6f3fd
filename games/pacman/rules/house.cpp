#include "house.hpp"

#include <algorithm>

namespace pacman {
namespace {

/// What the shared count must be, exactly, to act on each ghost.
constexpr std::array sharedLimits{0, 7, 17, 32};
/// Above any limit, where counting can stop.
constexpr int mostCounted = 255;

bool isWaiting(const Ghost& ghost) {
    return ghost.place == Ghost::Place::House;
}

Ghost* firstInQueue(Ghosts& ghosts) {
    auto* const first = std::ranges::find_if(ghosts, isWaiting);
    return first == ghosts.end() ? nullptr : first;
}

void countOne(int& dots) {
    dots = std::min(dots + 1, mostCounted);
}

} // namespace

void House::dotEaten(Ghosts& ghosts) {
    ticksSinceDot_ = 0;
    if (!sharedDots_) {
        if (const Ghost* first = firstInQueue(ghosts)) {
            countOne(ownDots_[first->index()]);
        }
        return;
    }
    countOne(*sharedDots_);
    for (Ghost& ghost : ghosts) {
        if (!isWaiting(ghost) || sharedDots_ != sharedLimits[ghost.index()]) {
            continue;
        }
        if (ghost.name == GhostName::Sue) {
            sharedDots_.reset();
        } else {
            ghost.place = Ghost::Place::Leaving;
        }
    }
}

void House::lifeLost() {
    sharedDots_ = 0;
    ticksSinceDot_ = 0;
}

void House::tick(Ghosts& ghosts, const Level& level) {
    const bool impatient = ++ticksSinceDot_ >= level.releaseTicks;
    if (impatient) {
        ticksSinceDot_ = 0;
    }
    Ghost* first = firstInQueue(ghosts);
    if (first && (impatient || (!sharedDots_ && ownDots_[first->index()] >= level.releaseDots[first->index()]))) {
        first->place = Ghost::Place::Leaving;
    }
}

void House::persist(Archive& archive) {
    archive.field("ownDots", ownDots_, 0, mostCounted);
    archive.field("sharedDots", sharedDots_, 0, mostCounted);
    archive.field("ticksSinceDot", ticksSinceDot_, 0, 60 * ticksPerSecond);
}

} // namespace pacman
