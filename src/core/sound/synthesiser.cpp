#include "core/sound/synthesiser.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cellcade::core {
namespace {

constexpr int samplesPerMillisecond = Synthesiser::sampleRate / 1000;

/// `phase` runs from 0 to 1. No wave has a steady offset, which would thump at the ends of its notes.
double shapeOf(Wave wave, double phase, std::uint32_t noise) {
    switch (wave) {
    case Wave::Square:
        return phase < 0.5 ? 1 : -1;
    case Wave::Pulse:
        return phase < 0.25 ? 1 : -1.0 / 3;
    case Wave::Triangle:
        return 1 - 4 * std::abs(phase - 0.5);
    case Wave::Saw:
        return 2 * phase - 1;
    case Wave::Sine:
        return std::sin(2 * std::numbers::pi * phase);
    case Wave::Noise:
        break;
    }
    return static_cast<std::int32_t>(noise) * 0x1p-31;
}

} // namespace

double Synthesiser::Oscillator::next(const Voice& voice) {
    if (note == voice.notes.size()) {
        return 0;
    }
    const Note& current = voice.notes[note];
    const int length = current.milliseconds * samplesPerMillisecond;
    const int age = elapsed++;
    if (elapsed == length) {
        elapsed = 0;
        ++note;
    }
    if (current.from == 0) {
        return 0;
    }
    const double progress = static_cast<double>(age) / length;
    const double pitch =
        current.from == current.to ? current.from : current.from * std::pow(current.to / current.from, progress);
    // Noise takes a new value several times a cycle, or its middle notes would only rumble.
    phase += pitch * (voice.wave == Wave::Noise ? 8 : 1) / sampleRate;
    if (phase >= 1) {
        phase -= std::floor(phase);
        noise = noise * 1'664'525 + 1'013'904'223;
    }
    constexpr double ramp = 2.0 * samplesPerMillisecond; // An abrupt start or end clicks.
    const double envelope =
        std::min({1.0, age / ramp, (length - age) / ramp}) * (voice.decays ? (1 - progress) * (1 - progress) : 1);
    return shapeOf(voice.wave, phase, noise) * envelope * voice.volume;
}

bool Synthesiser::Playing::over() const {
    return elapsed >= sound->milliseconds * samplesPerMillisecond;
}

double Synthesiser::Playing::next() {
    ++elapsed;
    double sum = 0;
    for (std::size_t index = 0; index < sound->voices.size(); ++index) {
        sum += oscillators[index].next(sound->voices[index]);
    }
    return sum;
}

void Synthesiser::play(const Sound& sound) {
    std::erase_if(effects_, [&](const Playing& effect) { return effect.sound == &sound; });
    effects_.push_back({&sound});
}

void Synthesiser::setMusic(const Sound* music, bool running) {
    if (music != (music_ ? music_->sound : nullptr)) {
        music_ = music ? std::optional(Playing{music}) : std::nullopt;
    }
    musicRunning_ = running;
}

void Synthesiser::stop() {
    effects_.clear();
    music_.reset();
}

void Synthesiser::render(std::span<float> samples) {
    for (float& sample : samples) {
        double sum = 0;
        for (Playing& effect : effects_) {
            sum += effect.next();
        }
        if (music_ && musicRunning_) {
            if (music_->over()) {
                music_ = Playing{music_->sound};
            }
            sum += music_->next();
        }
        // A gentle low pass takes the glare off square waves, and tanh keeps a pile of sounds from clipping.
        smoothed_ += (std::tanh(sum * 0.6) - smoothed_) * 0.6;
        smoothed_ = std::abs(smoothed_) < 1e-9 ? 0 : smoothed_;
        sample = static_cast<float>(smoothed_ * volume_);
    }
    std::erase_if(effects_, [](const Playing& effect) { return effect.over(); });
}

} // namespace cellcade::core
