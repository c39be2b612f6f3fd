#include "gui/pads.hpp"

#include "gui/sdl.hpp"

#include <array>

namespace cellcade::gui {
namespace {

constexpr int searchInterval = 1000;
constexpr int readInterval = 8;

/// In the order of SDL_GameControllerButton.
constexpr std::array buttonNames{"A",  "B",  "X",  "Y",  "Back", "Guide", "Start", "LS",
                                 "RS", "LB", "RB", "Up", "Down", "Left",  "Right"};
/// A bare joystick's buttons, such as those of a cabinet's encoder, in their own order.
constexpr std::array bareNames{"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start"};

using Buttons = std::set<std::string>;

} // namespace

/// SDL knows the layout of a game controller. Anything else is read as a bare joystick.
class Pads::Device {
public:
    explicit Device(int index) : joystick_(SDL_JoystickOpen(index)), controller_(SDL_GameControllerOpen(index)) {}
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    ~Device() {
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

Pads::Pads() {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.callOnTimeout([this] { poll(); });
    // The search for devices is slow, and waits until the window is up.
    timer_.start(300);
}

Pads::~Pads() {
    devices_.clear();
    if (started_) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

std::vector<std::string> Pads::names() const {
    std::vector<std::string> all;
    all.reserve(devices_.size());
    for (const auto& device : devices_) {
        all.push_back(device->name());
    }
    return all;
}

void Pads::findDevices() {
    std::vector<std::unique_ptr<Device>> found;
    found.reserve(std::max(0, SDL_NumJoysticks()));
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        found.push_back(std::make_unique<Device>(index));
    }
    devices_ = std::move(found);
    onPlugged();
}

void Pads::poll() {
    if (!started_ && !startSdl(SDL_INIT_GAMECONTROLLER)) {
        timer_.stop();
        return;
    }
    bool plugged = !std::exchange(started_, true) && SDL_NumJoysticks() > 0;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        plugged = plugged || event.type == SDL_JOYDEVICEADDED || event.type == SDL_JOYDEVICEREMOVED;
    }
    if (plugged) {
        findDevices();
    }
    if (const int interval = devices_.empty() ? searchInterval : readInterval; timer_.interval() != interval) {
        timer_.start(interval);
    }

    Buttons now;
    for (const auto& device : devices_) {
        device->read(now, down_);
    }
    const Buttons before = std::exchange(down_, now);
    for (const std::string& button : before) {
        if (!now.contains(button)) {
            onButton(button, false);
        }
    }
    for (const std::string& button : now) {
        if (!before.contains(button)) {
            onButton(button, true);
        }
    }
}

} // namespace cellcade::gui
