#include "gui/ticker.hpp"

namespace cellcade::gui {

Ticker::Ticker(std::function<void(int)> onTicks) : onTicks_(std::move(onTicks)) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setSingleShot(true);
    timer_.callOnTimeout([this] { fire(); });
}

void Ticker::setRate(int ticksPerSecond) {
    if (std::exchange(rate_, ticksPerSecond) == ticksPerSecond) {
        return;
    }
    timer_.stop();
    if (rate_ > 0) {
        period_ = Clock::duration(std::chrono::seconds(1)) / rate_;
        deadline_ = Clock::now() + period_;
        aim();
    }
}

void Ticker::aim() {
    timer_.start(
        std::chrono::ceil<std::chrono::milliseconds>(std::max(deadline_ - Clock::now(), Clock::duration::zero())));
}

void Ticker::fire() {
    // After a long stall the game loses time rather than leaping ahead of the player.
    constexpr Clock::rep mostAtOnce = 5;
    const Clock::rep due = std::max<Clock::rep>(1, 1 + (Clock::now() - deadline_) / period_);
    deadline_ += due * period_;
    aim();
    onTicks_(static_cast<int>(std::min(due, mostAtOnce)));
}

} // namespace cellcade::gui
