#pragma once

#include <functional>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace cellcade::core {

/// The sound card and the pads. Where there is none, there is silence and no input, and never an error.
class Devices {
public:
    struct PadState {
        std::vector<std::string> names;
        /// On any pad, such as "Pad A" and "Pad Left".
        std::set<std::string> down;
    };

    virtual ~Devices() = default;

    /// `fill` is called on a thread of the device's own, for mono samples, unless the sound is paused. It starts so.
    virtual bool openSound(int sampleRate, std::function<void(std::span<float>)> fill) = 0;
    virtual void pauseSound(bool paused) = 0;

    /// Also notices pads that have come or gone.
    virtual const PadState& readPads() = 0;
};

} // namespace cellcade::core
