#include "core/layers.hpp"

#include <SDL.h>

#include <array>
#include <utility>

namespace cellcade::devices {
namespace {

/// In the order of SDL_GameControllerButton.
constexpr std::array buttonNames{"A",  "B",  "X",  "Y",  "Back", "Guide", "Start", "LS",
                                 "RS", "LB", "RB", "Up", "Down", "Left",  "Right"};
/// A bare joystick's buttons, such as those of a cabinet's encoder, in their own order.
constexpr std::array bareNames{"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start"};

using Buttons = std::set<std::string>;

/// SDL knows the layout of a game controller. Anything else is read as a bare joystick.
class Pad {
public:
    explicit Pad(int index) : joystick_(SDL_JoystickOpen(index)), controller_(SDL_GameControllerOpen(index)) {}
    Pad(const Pad&) = delete;
    Pad& operator=(const Pad&) = delete;

    ~Pad() {
        SDL_GameControllerClose(controller_);
        SDL_JoystickClose(joystick_);
    }

    std::string name() const {
        const char* name = SDL_JoystickName(joystick_);
        return name ? name : "Joystick";
    }

    void read(Buttons& down, const Buttons& before) const {
        const auto note = [&](const std::string& name, bool held) {
            if (held) {
                down.insert("Pad " + name);
            }
        };
        // A stick that rests near the threshold must not chatter.
        const auto lean = [&](const std::string& name, int amount) {
            note(name, amount > (before.contains("Pad " + name) ? 12'000 : 18'000));
        };
        const auto stick = [&](int x, int y) {
            lean("Left", -x);
            lean("Right", x);
            lean("Up", -y);
            lean("Down", y);
        };
        if (controller_) {
            const auto axis = [&](SDL_GameControllerAxis which) {
                return SDL_GameControllerGetAxis(controller_, which);
            };
            for (int button = 0; button < std::ssize(buttonNames); ++button) {
                note(buttonNames[button],
                     SDL_GameControllerGetButton(controller_, static_cast<SDL_GameControllerButton>(button)) != 0);
            }
            stick(axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY));
            lean("LT", axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT));
            lean("RT", axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT));
            return;
        }
        for (int button = 0; button < SDL_JoystickNumButtons(joystick_); ++button) {
            note(button < std::ssize(bareNames) ? bareNames[button] : std::to_string(button + 1),
                 SDL_JoystickGetButton(joystick_, button) != 0);
        }
        stick(SDL_JoystickGetAxis(joystick_, 0), SDL_JoystickGetAxis(joystick_, 1));
        const int hat = SDL_JoystickGetHat(joystick_, 0);
        note("Left", (hat & SDL_HAT_LEFT) != 0);
        note("Right", (hat & SDL_HAT_RIGHT) != 0);
        note("Up", (hat & SDL_HAT_UP) != 0);
        note("Down", (hat & SDL_HAT_DOWN) != 0);
    }

private:
    SDL_Joystick* joystick_;
    SDL_GameController* controller_;
};

class SdlDevices final : public core::Devices {
public:
    SdlDevices() {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        // SDL has no window here, so to it the program is always in the background.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    }

    SdlDevices(const SdlDevices&) = delete;
    SdlDevices& operator=(const SdlDevices&) = delete;

    ~SdlDevices() override {
        pads_.clear();
        if (sound_ != 0) {
            SDL_CloseAudioDevice(sound_);
        }
        SDL_QuitSubSystem(started_);
    }

    bool openSound(int sampleRate, std::function<void(std::span<float>)> fill) override {
        fill_ = std::move(fill);
        constexpr int samplesAtOnce = 512; // About 11 ms.
        const SDL_AudioSpec wanted{.freq = sampleRate,
                                   .format = AUDIO_F32SYS,
                                   .channels = 1,
                                   .samples = samplesAtOnce,
                                   .callback = callFill,
                                   .userdata = this};
        // Opening a device that is not there makes ALSA complain on the terminal.
        if (start(SDL_INIT_AUDIO) && SDL_GetNumAudioDevices(0) != 0) {
            sound_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        }
        return sound_ != 0;
    }

    void pauseSound(bool paused) override { SDL_PauseAudioDevice(sound_, paused ? 1 : 0); }

    const PadState& readPads() override {
        bool plugged = (started_ & SDL_INIT_GAMECONTROLLER) == 0;
        if (plugged && !start(SDL_INIT_GAMECONTROLLER)) {
            return state_;
        }
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            plugged = plugged || event.type == SDL_JOYDEVICEADDED || event.type == SDL_JOYDEVICEREMOVED;
        }
        if (plugged) {
            findPads();
        }
        const Buttons before = std::exchange(state_.down, {});
        for (const auto& pad : pads_) {
            pad->read(state_.down, before);
        }
        return state_;
    }

private:
    static void callFill(void* devices, std::uint8_t* bytes, int count) {
        static_cast<SdlDevices*>(devices)->fill_({reinterpret_cast<float*>(bytes), count / sizeof(float)});
    }

    bool start(std::uint32_t subsystem) {
        started_ |= SDL_InitSubSystem(subsystem) == 0 ? subsystem : 0;
        return (started_ & subsystem) != 0;
    }

    /// Pads that stay are opened again before they are closed, and so keep their state.
    void findPads() {
        const std::vector<std::unique_ptr<Pad>> old = std::exchange(pads_, {});
        state_.names.clear();
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            state_.names.push_back(pads_.emplace_back(std::make_unique<Pad>(index))->name());
        }
    }

    std::uint32_t started_ = 0;
    SDL_AudioDeviceID sound_ = 0;
    std::function<void(std::span<float>)> fill_;
    std::vector<std::unique_ptr<Pad>> pads_;
    PadState state_;
};

} // namespace
} // namespace cellcade::devices

void cellcadeMakeDevices(std::unique_ptr<cellcade::core::Devices>& devices) {
    devices = std::make_unique<cellcade::devices::SdlDevices>();
}
