#pragma once

#include <cellcade/resources.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace cellcade::core {

enum class Wave : std::uint8_t { Square, Pulse, Triangle, Saw, Sine, Noise };

struct Note {
    /// In hertz, at its start and its end; 0 for a rest.
    double from = 0;
    double to = 0;
    int milliseconds = 0;
};

struct Voice {
    Wave wave = Wave::Square;
    double volume = 0;
    bool decays = false;
    std::vector<Note> notes;
};

struct Sound {
    static constexpr std::size_t mostVoices = 8;

    std::vector<Voice> voices;
    int milliseconds = 0;
};

using SoundSet = std::map<std::string, Sound, std::less<>>;

/// Reads the format in docs/sound.md. Throws Error, naming the line.
SoundSet parseSounds(std::string_view text);

/// One of the sounds in a game's "sounds.txt", which lives as long as its resources. Throws Error.
const Sound& findSound(Resources& resources, std::string_view name);

} // namespace cellcade::core
