#pragma once

#include "core/desk/autosave.hpp"
#include "core/desk/launch.hpp"
#include "core/desk/screen.hpp"
#include "core/storage/score_book.hpp"

namespace cellcade::core {

/// A game with someone at the window: its session, and the pause, autosave, scores and options around it.
/// An Error means that a request was refused and nothing changed. Any other exception comes from the game: `abandon`
/// it.
class Play final : public Screen {
public:
    Play(const Plugin& plugin, const Launch& launch, Settings& settings, Outbox& outbox);

    const GameInfo& info() const override { return plugin_->info; }
    void send(const Event& event) override;
    Workbook& workbook() override;
    std::uint64_t revision() const override { return revision_ + session_->revision(); }

    const Session& session() const { return *session_; }

    bool paused() const { return pause_ != Pause::None; }
    void setFocused(bool focused);

    /// Delivers the jobs that have ended and keeps the autosave up. Call it often while `busy`.
    void poll();
    bool busy() const { return session_->jobs().progress() || autosave_.behind(*session_); }

    /// The value that the user sees: a live option's in this game, another's for the next.
    const std::string& optionValue(const Option& option) const;
    void changeOption(const Option& option, std::string_view value);
    void stepOption(const Option& option);

    /// A save, which replaces the game once it has loaded, or a file for the game to read.
    void open(const std::string& path);
    void saveAs(const std::string& path);

    /// Leaves the game on the shelf. Call one of these last.
    void close();
    void abandon() { autosave_.abandon(); }

private:
    enum class Pause : std::uint8_t { None, ByUser, ByFocus };

    Setup setupFor(std::uint64_t seed, Values options) const;
    void resumeLatest();
    void resume(const std::string& path);
    void takeOver(std::unique_ptr<Session> session);
    bool handleHere(const Event& event);
    bool handleAction(const std::string& action);
    bool handleEdit(const CellEdited& edit);
    void forward(const Event& event);
    void carryOutEffects();
    void recordScore(const effect::RecordScore& score);
    void rememberOption(const std::string& key, const std::string& value);
    void repaint();
    SharedFile::Warn warner() const;

    const Plugin* plugin_;
    Settings* settings_;
    Outbox* outbox_;
    /// The options for the next new game.
    Values options_;
    ScoreBook scores_;
    std::optional<std::uint64_t> freshScore_;
    Autosave autosave_;
    std::unique_ptr<Session> session_;
    Pause pause_ = Pause::None;
    std::uint64_t revision_ = 0;
    std::optional<std::uint64_t> paintedRevision_;
};

} // namespace cellcade::core
