#pragma once

#include "core/sound/sound_set.hpp"

#include <array>
#include <optional>
#include <span>

namespace cellcade::core {

/// Mixes effects and one repeating tune into mono samples. The sounds must outlive their playing.
class Synthesiser {
public:
    static constexpr int sampleRate = 48'000;

    /// A sound that is already playing starts over.
    void play(const Sound& sound);
    /// Null for none. While it is not `running` it keeps its place.
    void setMusic(const Sound* music, bool running);
    /// From 0 to 1.
    void setVolume(double volume) { volume_ = volume; }
    void stop();

    bool silent() const { return effects_.empty() && !(music_ && musicRunning_); }
    /// The next samples, each within [-1, 1].
    void render(std::span<float> samples);

private:
    struct Oscillator {
        std::size_t note = 0;
        int elapsed = 0;
        double phase = 0;
        std::uint32_t noise = 1;

        double next(const Voice& voice);
    };

    struct Playing {
        const Sound* sound;
        int elapsed = 0;
        std::array<Oscillator, Sound::mostVoices> oscillators{};

        bool over() const;
        double next();
    };

    std::vector<Playing> effects_;
    std::optional<Playing> music_;
    bool musicRunning_ = false;
    double volume_ = 1;
    double smoothed_ = 0;
};

} // namespace cellcade::core
