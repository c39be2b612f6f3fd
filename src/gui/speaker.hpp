#pragma once

#include "core/sound/synthesiser.hpp"

#include <QTimer>

#include <functional>

namespace cellcade::gui {

/// Plays the synthesiser through SDL. The device is opened at the first sound and rests between sounds. Without one
/// there is silence.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(const core::Sound& sound);
    void setMusic(const core::Sound* music, bool running);
    /// From 0 to 1.
    void setVolume(double volume);
    void stop();

private:
    static void fill(void* speaker, std::uint8_t* bytes, int count);

    /// Changes the synthesiser while SDL's thread is kept out of it.
    void change(const std::function<void()>& step);
    void open();

    core::Synthesiser synthesiser_;
    double volume_ = 0;
    std::pair<const core::Sound*, bool> music_{nullptr, false};
    bool tried_ = false;
    std::uint32_t device_ = 0;
    QTimer rest_;
};

} // namespace cellcade::gui
