#include "gui/speaker.hpp"

#include "core/layers.hpp"

namespace cellcade::gui {

Speaker::Speaker() {
    rest_.setInterval(2000);
    rest_.callOnTimeout([this] {
        std::unique_lock lock(mixing_);
        if (synthesiser_.silent()) {
            lock.unlock();
            devices_->pauseSound(true);
            rest_.stop();
        }
    });
}

void Speaker::open() {
    const auto fill = [this](std::span<float> samples) {
        const std::scoped_lock lock(mixing_);
        synthesiser_.render(samples);
    };
    try {
        devices_ = core::makeDevices();
        if (!devices_->openSound(core::Synthesiser::sampleRate, fill)) {
            devices_.reset();
        }
    } catch (const Error&) {
        devices_.reset(); // Without SDL there is silence.
    }
}

void Speaker::change(const std::function<void()>& step) {
    std::unique_lock lock(mixing_);
    step();
    const bool audible = volume_ > 0 && !synthesiser_.silent();
    lock.unlock();
    if (audible && !std::exchange(tried_, true)) {
        open();
    }
    if (audible && devices_ && !rest_.isActive()) {
        devices_->pauseSound(false);
        rest_.start();
    }
}

void Speaker::play(const core::Sound& sound) {
    if (volume_ > 0) {
        change([&] { synthesiser_.play(sound); });
    }
}

void Speaker::setMusic(const core::Sound* music, bool running) {
    if (const std::pair wanted(music, running && volume_ > 0); std::exchange(music_, wanted) != wanted) {
        change([&] { synthesiser_.setMusic(wanted.first, wanted.second); });
    }
}

void Speaker::setVolume(double volume) {
    volume_ = volume;
    // Loudness goes with the square.
    change([&] { synthesiser_.setVolume(volume * volume); });
}

void Speaker::stop() {
    music_ = {};
    change([&] { synthesiser_.stop(); });
}

} // namespace cellcade::gui
