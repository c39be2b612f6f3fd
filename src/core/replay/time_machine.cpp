#include "core/replay/time_machine.hpp"

namespace cellcade::core {

void TimeMachine::attach(Session& session) {
    session_ = &session;
    playback_.reset();
    session.observer = [this](const Event& event) { recorder_.note(event, *session_); };
    restart();
    keysStale_ = session.ticks() > 0;
}

void TimeMachine::restart() {
    recorder_.begin(*session_);
    timeline_.clear();
    timeline_.record(*session_);
}

void TimeMachine::replay(Script script) {
    playback_.emplace(std::move(script), *session_);
}

void TimeMachine::stopReplay() {
    if (playback_) {
        playback_.reset();
        session_->takeEffects(); // Its last requests are not to be carried out either.
        session_->setOnCue(false);
        keysStale_ = true;
    }
}

void TimeMachine::stepForward() {
    if (!playback_) {
        mendKeys();
        session_->send(Tick{});
    } else {
        while (playback_->sendLine()) {
        }
        if (playback_->finished()) {
            stopReplay();
        } else if (!playback_->waiting()) {
            playback_->tick();
        }
    }
    timeline_.record(*session_, recorder_.mark());
}

bool TimeMachine::stepBack() {
    const Timeline::Moment* moment = session_->info().pace == Pace::RealTime ? timeline_.stepBack() : nullptr;
    if (moment == nullptr) {
        return false;
    }
    stopReplay();
    session_->rewindTo(moment->snapshot);
    recorder_.cutTo(moment->recordingMark);
    keysStale_ = true;
    return true;
}

void TimeMachine::noteKeys(const Event& event) {
    handle(
        event, [&](const ActionPressed& press) { held_.insert(press.action); },
        [&](const ActionReleased& release) { held_.erase(release.action); },
        [&](const Pointer& pointer) { pointer_ = pointer; });
}

void TimeMachine::mendKeys() {
    if (!std::exchange(keysStale_, false) || session_->info().pace != Pace::RealTime) {
        return;
    }
    if (pointer_ && pointer_->phase == Pointer::Phase::Release &&
        pointer_->sheet == session_->workbook().sheet(0).name()) {
        session_->send(*pointer_);
    }
    for (const Action& action : session_->info().actions) {
        if (!action.keys.empty()) {
            session_->send(held_.contains(action.id) ? Event(ActionPressed{action.id})
                                                     : Event(ActionReleased{action.id}));
        }
    }
}

} // namespace cellcade::core
