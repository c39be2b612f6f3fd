#pragma once

#include <QTimer>

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace cellcade::gui {

/// Gamepads and joysticks, as named buttons such as "Pad A" and "Pad Left". They may come and go at any time, and all
/// of them act as one.
class Pads {
public:
    std::function<void(const std::string& button, bool down)> onButton;
    std::function<void()> onPlugged;

    Pads();
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;
    ~Pads();

    std::vector<std::string> names() const;
    /// A timer calls this: often while a pad is plugged in, and otherwise once a second.
    void poll();

private:
    class Device;

    void findDevices();

    bool started_ = false;
    std::vector<std::unique_ptr<Device>> devices_;
    std::set<std::string> down_;
    QTimer timer_;
};

} // namespace cellcade::gui
