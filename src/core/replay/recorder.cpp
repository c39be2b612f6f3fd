#include "core/replay/recorder.hpp"

#include "core/replay/script.hpp"

namespace cellcade::core {
namespace {

std::optional<ScriptLine> lineFor(const Event& event, const Session& session) {
    using enum ScriptLine::Verb;
    std::optional<ScriptLine> line;
    handle(
        event, [&](const ActionPressed& press) { line = {.verb = Press, .action = press.action}; },
        [&](const ActionReleased& release) { line = {.verb = Release, .action = release.action}; },
        [&](const Pointer& pointer) {
            const auto verb = static_cast<ScriptLine::Verb>(static_cast<int>(Down) + static_cast<int>(pointer.phase));
            line = {.verb = verb, .sheet = pointer.sheet, .cell = pointer.cell, .secondary = pointer.secondary};
        },
        [&](const Selected& selected) { line = {.verb = Select, .sheet = selected.sheet, .ranges = selected.ranges}; },
        [&](const CellEdited& edit) {
            line = {.verb = Type, .sheet = edit.sheet, .cell = edit.cell, .text = edit.text};
        },
        [&](const TextEntered& entered) { line = {.verb = Paste, .text = entered.text}; },
        [&](const FileOpened& file) { line = {.verb = Open, .action = file.name, .text = file.text}; },
        [&](const OptionChanged& option) {
            line = {.verb = Set, .action = option.key, .text = session.setup().options.at(option.key)};
        },
        [&](const JobDone& done) { line = {.verb = Done, .action = done.job}; },
        [&](const JobStopped& stopped) { line = {.verb = Done, .action = stopped.job}; });
    return line;
}

} // namespace

void Recorder::begin(const Session& session) {
    *this = {};
    start_ = session.snapshot();
}

void Recorder::note(const Event& event, const Session& session) {
    if (std::optional<ScriptLine> line = overflowed_ ? std::nullopt : lineFor(event, session)) {
        line->tick = session.ticks() - start_.ticks;
        overflowed_ = lines_.size() + line->text.size() > mostMegabytes << 20;
        lines_ += overflowed_ ? "" : formatLine(*line);
    }
}

std::string Recorder::text(const Session& session) const {
    if (overflowed_) {
        throw Error("the input of this game is over the limit of {} MB for a recording", mostMegabytes);
    }
    return recordingHeader(start_, session.info(), session.ticks() - start_.ticks) + lines_;
}

} // namespace cellcade::core
