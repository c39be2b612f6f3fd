#pragma once

#include <cellcade/event.hpp>
#include <cellcade/game_info.hpp>

#include <QKeySequence>
#include <QTimer>

#include <functional>
#include <map>

class QKeyEvent;

namespace cellcade::gui {

QKeySequence keySequence(const std::string& name);

/// Turns keys into a game's actions, each press with its release.
class Keyboard {
public:
    explicit Keyboard(std::function<void(const Event&)> send);

    void bind(const std::vector<Action>& actions);

    /// The action that the key sends in this workbook's mode, if any.
    const Action* actionOf(const QKeyEvent& key, const Workbook& book) const;
    void press(const QKeyEvent& key, const Action& action);
    void release(const QKeyEvent& key);
    void releaseAll();

private:
    /// Which key it is, whatever modifiers come and go while it is held.
    using Identity = std::pair<quint32, int>;

    struct Lifted {
        Identity key;
        quint64 time;
    };

    static Identity identityOf(const QKeyEvent& key);
    void letGo(Identity key);
    void confirmRelease();

    std::function<void(const Event&)> send_;
    std::vector<std::pair<QKeySequence, const Action*>> bindings_;
    std::map<Identity, std::string> held_;
    /// X11 repeats a key as a release and a press with one timestamp, and under load Qt fails to mark them. So a
    /// release waits a moment to see whether its twin follows.
    std::optional<Lifted> lifted_;
    QTimer liftedTimer_;
};

} // namespace cellcade::gui
