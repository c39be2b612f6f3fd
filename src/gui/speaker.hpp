#pragma once

#include "core/controls/devices.hpp"
#include "core/sound/synthesiser.hpp"

#include <QTimer>

#include <memory>
#include <mutex>

namespace cellcade::gui {

/// Plays the synthesiser. The device is opened at the first sound and rests between sounds. Without one
/// there is silence.
class Speaker {
public:
    Speaker();

    void play(const core::Sound& sound);
    void setMusic(const core::Sound* music, bool running);
    /// From 0 to 1.
    void setVolume(double volume);
    void stop();

private:
    /// Changes the synthesiser while the device's thread is kept out of it.
    void change(const std::function<void()>& step);
    void open();

    std::mutex mixing_;
    core::Synthesiser synthesiser_;
    double volume_ = 0;
    std::pair<const core::Sound*, bool> music_{nullptr, false};
    bool tried_ = false;
    /// Null unless a device is open.
    std::unique_ptr<core::Devices> devices_;
    QTimer rest_;
};

} // namespace cellcade::gui
