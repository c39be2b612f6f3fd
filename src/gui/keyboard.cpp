#include "gui/keyboard.hpp"

#include "core/session/gestures.hpp"

#include <QKeyEvent>

#include <algorithm>

namespace cellcade::gui {

QKeySequence keySequence(const std::string& name) {
    return QKeySequence::fromString(QString::fromStdString(name), QKeySequence::PortableText);
}

Keyboard::Keyboard(std::function<void(const Event&)> send) : send_(std::move(send)) {
    liftedTimer_.setSingleShot(true);
    liftedTimer_.setInterval(2);
    liftedTimer_.callOnTimeout([this] { confirmRelease(); });
}

void Keyboard::bind(const std::vector<Action>& actions) {
    bindings_.clear();
    held_.clear();
    for (const Action& action : actions) {
        for (const std::string& key : action.keys) {
            bindings_.emplace_back(keySequence(key), &action);
        }
    }
}

const Action* Keyboard::actionOf(const QKeyEvent& key, const Workbook& book) const {
    const auto code = key.key() == Qt::Key_Enter ? Qt::Key_Return : static_cast<Qt::Key>(key.key());
    const Qt::KeyboardModifiers modifiers = key.modifiers() & ~Qt::KeypadModifier & ~Qt::GroupSwitchModifier;
    // Some layouts need Shift for a digit or a sign, so Shift may be only a means to the character.
    const bool sign = code > Qt::Key_Space && code <= Qt::Key_AsciiTilde && (code < Qt::Key_A || code > Qt::Key_Z);
    for (const Qt::KeyboardModifiers tried : {modifiers, sign ? modifiers & ~Qt::ShiftModifier : modifiers}) {
        for (const auto& [sequence, action] : bindings_) {
            if (sequence[0] == QKeyCombination(tried, code) && core::isActive(*action, book)) {
                return action;
            }
        }
    }
    return nullptr;
}

Keyboard::Identity Keyboard::identityOf(const QKeyEvent& key) {
    return {key.nativeScanCode(), key.nativeScanCode() == 0 ? key.key() : 0};
}

void Keyboard::press(const QKeyEvent& key, const Action& action) {
    const Identity identity = identityOf(key);
    if (lifted_ && lifted_->key == identity && lifted_->time == key.timestamp() && key.timestamp() != 0) {
        lifted_.reset();
    }
    confirmRelease();
    if (held_.contains(identity) && !action.repeats) {
        return;
    }
    letGo(identity);
    held_[identity] = action.id;
    send_(ActionPressed{action.id});
}

void Keyboard::release(const QKeyEvent& key) {
    confirmRelease();
    if (!key.isAutoRepeat()) {
        lifted_ = {identityOf(key), key.timestamp()};
        liftedTimer_.start();
    }
}

void Keyboard::confirmRelease() {
    if (const std::optional<Lifted> lifted = std::exchange(lifted_, std::nullopt)) {
        letGo(lifted->key);
    }
}

void Keyboard::letGo(Identity key) {
    if (const auto entry = held_.extract(key)) {
        if (std::ranges::none_of(held_, [&](const auto& other) { return other.second == entry.mapped(); })) {
            send_(ActionReleased{entry.mapped()});
        }
    }
}

void Keyboard::releaseAll() {
    while (!held_.empty()) {
        letGo(held_.begin()->first);
    }
}

} // namespace cellcade::gui
