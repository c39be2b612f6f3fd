#include "core/sound/sound_set.hpp"

#include <cellcade/error.hpp>
#include <cellcade/option.hpp>
#include <cellcade/text.hpp>

#include <algorithm>
#include <cmath>

namespace cellcade::core {
namespace {

using Words = std::vector<std::string_view>;

constexpr int longestSeconds = 120;

int numberIn(std::string_view word, const char* meaning, int lowest, int highest) {
    return std::stoi(Option{.key = meaning, .lowest = lowest, .highest = highest}.accept(word));
}

double pitchOf(std::string_view word) {
    const std::string name = lowerCase(word);
    constexpr std::string_view scale = "c d ef g a b";
    const std::size_t letter = name.empty() ? std::string_view::npos : scale.find(name.front());
    const bool altered = name.size() == 3 && (name[1] == '#' || name[1] == 'b');
    if (letter == std::string_view::npos || (name.size() != 2 && !altered) || name.back() < '0' || name.back() > '8') {
        throw Error("\"{}\" is not a note such as A4 or F#5", word);
    }
    const int shift = name[1] == '#' ? 1 : -1;
    const int semitone = 12 * (name.back() - '0') + static_cast<int>(letter) + (altered ? shift : 0);
    constexpr int concertA = 12 * 4 + 9;
    return 440 * std::exp2((semitone - concertA) / 12.0);
}

class SoundParser {
public:
    SoundSet sounds;

    void read(const Words& words) {
        const std::string keyword = lowerCase(words.front());
        if (keyword == "sound" && words.size() == 2) {
            sound_ = &(sounds[std::string(words[1])] = {});
            step_ = 100;
        } else if (sound_ == nullptr) {
            throw Error("expected \"sound NAME\"");
        } else if (keyword == "step" && words.size() == 2) {
            step_ = numberIn(words[1], "a step", 1, 2000);
        } else if (keyword == "voice") {
            startVoice(words);
        } else {
            std::ranges::for_each(words, [this](std::string_view word) { addNote(word); });
        }
    }

private:
    void startVoice(const Words& words) {
        if (words.size() != 3 && (words.size() != 4 || lowerCase(words[3]) != "decay")) {
            throw Error("expected \"voice WAVE VOLUME [decay]\"");
        }
        if (sound_->voices.size() == Sound::mostVoices) {
            throw Error("a sound has at most {} voices", Sound::mostVoices);
        }
        const Option waves{.key = "the wave", .choices = {"square", "pulse", "triangle", "saw", "sine", "noise"}};
        const auto wave = std::ranges::find(waves.choices, waves.accept(words[1])) - waves.choices.begin();
        sound_->voices.push_back(
            {static_cast<Wave>(wave), numberIn(words[2], "the volume", 0, 100) / 100.0, words.size() == 4});
        voiceLength_ = 0;
    }

    void addNote(std::string_view word) {
        if (word == "|") {
            return;
        }
        if (sound_->voices.empty()) {
            throw Error("a note comes before any voice");
        }
        const Words parts = split(word, '*');
        Note note{.milliseconds =
                      step_ * (parts.size() > 1 ? numberIn(parts.back(), "a length", 1, longestSeconds * 1000) : 1)};
        if (parts.front() != "-") {
            const Words ends = split(parts.front(), '>');
            note.from = pitchOf(ends.front());
            note.to = pitchOf(ends.back());
        }
        sound_->voices.back().notes.push_back(note);
        voiceLength_ += note.milliseconds;
        sound_->milliseconds = std::max(sound_->milliseconds, voiceLength_);
        if (voiceLength_ > longestSeconds * 1000) {
            throw Error("a sound lasts at most {} seconds", longestSeconds);
        }
    }

    Sound* sound_ = nullptr;
    int step_ = 0;
    int voiceLength_ = 0;
};

} // namespace

SoundSet parseSounds(std::string_view text) {
    SoundParser parser;
    int number = 0;
    for (const std::string_view line : splitLines(text)) {
        ++number;
        Words words = splitWords(line);
        // Within a word, # is a sharp.
        words.erase(std::ranges::find_if(words, [](std::string_view word) { return word.starts_with('#'); }),
                    words.end());
        try {
            if (!words.empty()) {
                parser.read(words);
            }
        } catch (const Error& fault) {
            throw Error("sounds.txt, line {}: {}", number, fault.what());
        }
    }
    return std::move(parser.sounds);
}

const Sound& findSound(Resources& resources, std::string_view name) {
    const SoundSet& sounds =
        resources.shared("cellcade sounds", [&] { return parseSounds(resources.asset("sounds.txt")); });
    const auto found = sounds.find(name);
    if (found == sounds.end()) {
        throw Error("sounds.txt has no sound \"{}\"", name);
    }
    return found->second;
}

} // namespace cellcade::core
