#include "cube/search/quest.hpp"

#include <fmt/core.h>

namespace cube::search {

void Quest::offer(Turns solution) {
    longest_ = static_cast<int>(solution.size()) - 1;
    best_ = std::move(solution);
    checkClock();
}

void Quest::abandon() {
    stopped_ = true;
    best_.reset();
}

void Quest::report(double fraction) const {
    const std::string found = best_ ? fmt::format("; {} will do", best_->size()) : "";
    task_->progress(fraction, fmt::format("trying {} moves, as no fewer solve it{}", shortest_, found));
}

void Quest::poll() {
    untilPoll_ = cubesPerPoll;
    checkClock();
    if (++polls_ % pollsPerQuestion == 0 && task_->cancelled()) {
        abandon();
    }
}

void Quest::checkClock() {
    stopped_ = stopped_ || Clock::now() >= (best_ ? settleAt_ : giveUpAt_);
}

} // namespace cube::search
