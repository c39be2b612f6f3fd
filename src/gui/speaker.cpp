#include "gui/speaker.hpp"

#include "gui/sdl.hpp"

namespace cellcade::gui {

Speaker::Speaker() {
    rest_.setInterval(2000);
    rest_.callOnTimeout([this] {
        SDL_LockAudioDevice(device_);
        const bool silent = synthesiser_.silent();
        SDL_UnlockAudioDevice(device_);
        if (silent) {
            SDL_PauseAudioDevice(device_, 1);
            rest_.stop();
        }
    });
}

Speaker::~Speaker() {
    if (device_ != 0) {
        SDL_CloseAudioDevice(device_);
    }
    if (tried_) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

void Speaker::fill(void* speaker, std::uint8_t* bytes, int count) {
    static_cast<Speaker*>(speaker)->synthesiser_.render({reinterpret_cast<float*>(bytes), count / sizeof(float)});
}

void Speaker::open() {
    constexpr int samplesAtOnce = 512; // About 11 ms.
    const SDL_AudioSpec wanted{.freq = core::Synthesiser::sampleRate,
                               .format = AUDIO_F32SYS,
                               .channels = 1,
                               .samples = samplesAtOnce,
                               .callback = fill,
                               .userdata = this};
    // Opening a device that is not there makes ALSA complain on the terminal.
    if (startSdl(SDL_INIT_AUDIO) && SDL_GetNumAudioDevices(0) != 0) {
        device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    }
}

void Speaker::change(const std::function<void()>& step) {
    if (device_ != 0) {
        SDL_LockAudioDevice(device_);
    }
    step();
    const bool audible = volume_ > 0 && !synthesiser_.silent();
    if (device_ != 0) {
        SDL_UnlockAudioDevice(device_);
    }
    if (audible && !std::exchange(tried_, true)) {
        open();
    }
    if (audible && device_ != 0 && !rest_.isActive()) {
        SDL_PauseAudioDevice(device_, 0);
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
