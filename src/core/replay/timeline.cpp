#include "core/replay/timeline.hpp"

#include <algorithm>

namespace cellcade::core {

namespace {

bool isOver(const Snapshot& snapshot) {
    return snapshot.game->status().outcome != Outcome::Playing;
}

} // namespace

void Timeline::clear() {
    *this = Timeline(budget_);
}

void Timeline::record(const Session& session, std::size_t recordingMark) {
    const int rate = session.info().ticksPerSecond;
    const std::int64_t now = session.ticks();
    if (!moments_.empty()) {
        const std::int64_t gap = now - moments_.back().snapshot.ticks;
        // Time spent looking at the ending must not push the game itself out.
        if (isOver(moments_.back().snapshot) && session.status().outcome != Outcome::Playing) {
            return;
        }
        const bool realTime = session.info().pace == Pace::RealTime;
        if (gap == 0 || (!realTime && (recordedRevision_ == session.revision() || gap * 10 < rate))) {
            return;
        }
    }
    recordedRevision_ = session.revision();
    Moment moment{session.snapshot(), recordingMark};
    // Weighing takes longer than copying, and the weight changes slowly.
    constexpr int ticksPerWeighing = 8;
    const bool weighed = !moments_.empty() && now - moments_.back().snapshot.ticks == 1 && now % ticksPerWeighing != 0;
    moment.bytes = weighed ? moments_.back().bytes : weightOf(moment.snapshot);
    bytes_ += moment.bytes;
    moments_.push_back(std::move(moment));
    // The second is what matters: the first still shows until then.
    while (moments_.size() > 1 && (bytes_ > budget_ || moments_[1].snapshot.ticks <= now - seconds * rate)) {
        bytes_ -= moments_.front().bytes;
        moments_.pop_front();
    }
}

const Timeline::Moment* Timeline::stepBack() {
    if (moments_.size() < 2) {
        return nullptr;
    }
    bytes_ -= moments_.back().bytes;
    moments_.pop_back();
    return &moments_.back();
}

std::vector<Still> Timeline::film(const Session& session) const {
    constexpr int length = 1000;
    constexpr int frame = 5;
    const int rate = session.info().ticksPerSecond;
    std::vector<Still> stills;
    auto shown = moments_.end();
    for (int before = length - frame; before > 0 && !moments_.empty(); before -= frame) {
        const Snapshot& last = moments_.back().snapshot;
        const std::int64_t tick = (isOver(last) ? last.ticks : session.ticks()) - before * rate / 100;
        auto moment =
            std::ranges::upper_bound(moments_, tick, {}, [](const Moment& each) { return each.snapshot.ticks; });
        if (moment == moments_.begin()) {
            continue;
        }
        --moment;
        if (std::exchange(shown, moment) == moment) {
            stills.back().centiseconds += frame;
        } else {
            stills.push_back({moment->snapshot, frame});
        }
    }
    stills.push_back({session.snapshot(), frame});
    return stills;
}

} // namespace cellcade::core
