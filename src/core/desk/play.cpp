#include "core/desk/play.hpp"

#include "core/desk/engine_sheets.hpp"
#include "core/plugins/declaration.hpp"
#include "core/storage/files.hpp"
#include "core/storage/save_file.hpp"

#include <cellcade/text.hpp>

#include <QString>

#include <algorithm>

namespace cellcade::core {
namespace {

Values rememberedOptions(const GameInfo& game, const Settings& settings, const Values& given) {
    Values options = given;
    for (const Option& option : game.options) {
        try {
            options.try_emplace(option.key,
                                option.accept(settings.value(game.id + '.' + option.key).value_or(option.initial)));
        } catch (const Error&) {
            options.try_emplace(option.key, option.initial); // Another release allowed what this one does not.
        }
    }
    return completeOptions(game, options);
}

/// Whether the event only ends a gesture, and so neither waits for a pause nor ends one.
bool isRelease(const Event& event) {
    const auto* pointer = std::get_if<Pointer>(&event);
    return std::holds_alternative<ActionReleased>(event) || (pointer && pointer->phase == Pointer::Phase::Release);
}

std::string statusOf(const AnyGame& game) {
    Workbook book;
    game.paint(book);
    return book.status;
}

} // namespace

Play::Play(const Plugin& plugin, const Launch& launch, Settings& settings, Outbox& outbox)
    : plugin_(&plugin),
      settings_(&settings),
      outbox_(&outbox),
      options_(rememberedOptions(plugin.info, settings, launch.options)),
      scores_(plugin.info, warner()),
      autosave_(plugin, warner()) {
    const std::uint64_t seed = launch.seed.value_or(freshSeed());
    try {
        session_ = std::make_unique<Session>(plugin, setupFor(seed, options_), std::nullopt);
    } catch (const Error& refusal) {
        // Remembered options that the game refuses together must not lock the user out of its Options sheet.
        session_ = std::make_unique<Session>(plugin, setupFor(seed, launch.options), std::nullopt);
        warner()(refusal.what());
    }
    if (!launch.file.empty()) {
        open(launch.file);
    } else if (launch.resume && !launch.seed && launch.options.empty()) {
        resumeLatest();
    }
    carryOutEffects();
}

Setup Play::setupFor(std::uint64_t seed, Values options) const {
    Setup setup{.seed = seed, .options = std::move(options), .attended = true};
    for (const Score& score : scores_.scores()) {
        setup.bestScores.try_emplace(score.table, score.value);
    }
    return setup;
}

SharedFile::Warn Play::warner() const {
    return [outbox = outbox_](const std::string& message) { outbox->emplace_back(effect::Notify{message, true}); };
}

void Play::resumeLatest() {
    const Shelf::Entry* latest = Shelf::latest(autosave_.others());
    if (latest && latest->state == Shelf::Entry::State::Crashed) {
        warner()(
            "Cellcade stopped soon after it last resumed your game, so this is a new one; the Games sheet has the old");
    } else if (latest) {
        resume(std::string(latest->path));
    }
}

void Play::resume(const std::string& path) {
    if (std::unique_ptr<Session> resumed = autosave_.resume(path, *session_)) {
        takeOver(std::move(resumed));
    }
    repaint();
}

void Play::takeOver(std::unique_ptr<Session> session) {
    revision_ = revision() + 1;
    session_ = std::move(session);
    pause_ = info().pace == Pace::RealTime ? Pause::ByUser : Pause::None;
    outbox_->emplace_back(effect::ShowSheet{});
}

void Play::open(const std::string& path) {
    std::string text = readText(path);
    if (!looksLikeSave(text) && !info().fileTypes.empty() && extensionOf(path) != "save") {
        send(FileOpened{fileName(path), std::move(text)});
        return;
    }
    std::unique_ptr<Session> loaded;
    try {
        loaded = std::make_unique<Session>(*plugin_, text, std::nullopt);
    } catch (const Error& fault) {
        throw Error("cannot open {}: {}", fileName(path), fault.what());
    }
    close();
    autosave_.reread();
    autosave_.touch();
    takeOver(std::move(loaded));
}

void Play::saveAs(const std::string& path) {
    writeSave(path, info(), session_->save());
}

void Play::close() {
    autosave_.putAway(session_->snapshot(), session_->workbook().status);
}

void Play::send(const Event& event) {
    if (std::holds_alternative<Tick>(event)) {
        if (!paused()) {
            session_->send(event);
        }
    } else if (!handleHere(event)) {
        forward(event);
    }
    poll();
}

void Play::forward(const Event& event) {
    if (paused() && !isRelease(event)) {
        if (info().pace == Pace::RealTime) {
            return;
        }
        pause_ = Pause::None;
    }
    const std::uint64_t before = session_->revision();
    session_->send(event);
    // The input that replaces a game belongs to the one that it starts.
    carryOutEffects();
    if (session_->revision() != before && !isRelease(event)) {
        autosave_.touch();
    }
}

bool Play::handleHere(const Event& event) {
    bool handled = false;
    handle(
        event, [&](const ActionPressed& press) { handled = handleAction(press.action); },
        [&](const ActionReleased& release) { handled = DeskLink::parse(release.action).has_value(); },
        [&](const Pointer& pointer) { handled = sheets::isEngines(pointer.sheet, info()); },
        [&](const CellEdited& edit) { handled = handleEdit(edit); });
    return handled;
}

bool Play::handleAction(const std::string& action) {
    if (const std::optional<DeskLink> link = DeskLink::parse(action)) {
        link->verb == "resume" ? resume(link->argument) : stepOption(findOption(info(), link->argument));
    } else if (action == common::pause) {
        pause_ = paused() ? Pause::None : Pause::ByUser;
    } else if (action == common::newGame) {
        session_->startOver(setupFor(freshSeed(), options_));
    } else if (action == common::restart || action == common::cancelJobs || findSteppedOption(info(), action)) {
        session_->send(ActionPressed{action});
    } else {
        return false;
    }
    return true;
}

bool Play::handleEdit(const CellEdited& edit) {
    if (edit.sheet == sheets::options) {
        changeOption(info().options.at(edit.cell.y - 1), edit.text);
    } else if (edit.sheet == sheets::scores && freshScore_) {
        constexpr int mostLetters = 3;
        const std::string initials =
            QString::fromStdString(edit.text).simplified().toUpper().left(mostLetters).toStdString();
        scores_.sign(*freshScore_, initials);
        settings_->set("initials", initials);
        outbox_->emplace_back(effect::Notify{"your score is saved; Ctrl+N starts a new game"});
        repaint();
    }
    return sheets::isEngines(edit.sheet, info());
}

void Play::setFocused(bool focused) {
    if (focused) {
        autosave_.reread();
        repaint();
    }
    if (focused && pause_ == Pause::ByFocus) {
        pause_ = Pause::None;
    } else if (!focused && !paused() && info().pace != Pace::Turns && session_->status().outcome == Outcome::Playing) {
        pause_ = info().pace == Pace::RealTime ? Pause::ByUser : Pause::ByFocus;
    }
}

void Play::poll() {
    session_->deliverEndedJobs();
    carryOutEffects();
    autosave_.keepUp(*session_);
}

void Play::carryOutEffects() {
    for (Effect& wanted : session_->takeEffects()) {
        if (const auto* score = std::get_if<effect::RecordScore>(&wanted)) {
            recordScore(*score);
        } else if (const auto* option = std::get_if<effect::RememberOption>(&wanted)) {
            rememberOption(option->key, option->value);
        } else if (const auto* replaced = std::get_if<effect::Shelve>(&wanted)) {
            autosave_.putAway(replaced->snapshot, statusOf(*replaced->snapshot.game));
            autosave_.reread();
            pause_ = Pause::None;
            outbox_->emplace_back(effect::ShowSheet{});
            repaint();
        } else {
            outbox_->push_back(std::move(wanted));
        }
    }
}

void Play::recordScore(const effect::RecordScore& score) {
    freshScore_ = scores_.add(score.table, score.score, settings_->value("initials").value_or(""));
    repaint();
    const std::vector<Score>& all = scores_.scores();
    if (const auto entry = std::ranges::find(all, freshScore_, &Score::id); entry != all.end()) {
        const Point initials{sheets::initialsColumn, static_cast<int>(entry - all.begin()) + 1};
        outbox_->emplace_back(effect::ShowSheet{std::string(sheets::scores), initials});
        outbox_->emplace_back(effect::Notify{"one of the ten best! Type your initials and press Enter"});
    }
}

const std::string& Play::optionValue(const Option& option) const {
    return (option.live ? session_->setup().options : options_).at(option.key);
}

void Play::changeOption(const Option& option, std::string_view value) {
    const std::string accepted = option.accept(value);
    if (option.live) {
        session_->changeLiveOption(option.key, accepted);
        carryOutEffects();
        return;
    }
    rememberOption(option.key, accepted);
    if (accepted != session_->setup().options.at(option.key)) {
        outbox_->emplace_back(
            effect::Notify{fmt::format("{}: {}, from the next new game (Ctrl+N)", option.label, accepted)});
    }
}

void Play::stepOption(const Option& option) {
    if (!option.choices.empty()) {
        changeOption(option, option.after(optionValue(option)));
    }
}

void Play::rememberOption(const std::string& key, const std::string& value) {
    options_[key] = value;
    settings_->set(info().id + '.' + key, value);
    repaint();
}

void Play::repaint() {
    ++revision_;
}

Workbook& Play::workbook() {
    if (paintedRevision_ != revision()) {
        session_->forgetPicture();
        Workbook& book = session_->workbook();
        if (info().scoring != Scoring::None) {
            sheets::addScores(book, info(), scores_.scores(), freshScore_);
        }
        if (!info().options.empty()) {
            sheets::addOptions(book, info(), options_, session_->setup().options);
        }
        sheets::addGames(book, autosave_.others());
        sheets::addHelp(book, info());
        paintedRevision_ = revision();
    }
    return session_->workbook();
}

} // namespace cellcade::core
