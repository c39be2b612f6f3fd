#pragma once

#include <QTimer>

#include <chrono>
#include <functional>

namespace cellcade::gui {

/// Calls back at an exact rate. A repeating 16 ms timer would give 62.5 Hz, so each shot aims at its own deadline.
class Ticker {
public:
    /// `onTicks` gets the number that are due: more than one after a delay, but never a flood.
    explicit Ticker(std::function<void(int)> onTicks);

    /// 0 stops it.
    void setRate(int ticksPerSecond);

private:
    using Clock = std::chrono::steady_clock;

    void fire();
    void aim();

    std::function<void(int)> onTicks_;
    QTimer timer_;
    int rate_ = 0;
    Clock::duration period_{};
    Clock::time_point deadline_;
};

} // namespace cellcade::gui
