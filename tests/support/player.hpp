#pragma once

#include "core/session/local_task.hpp"
#include "core/session/session.hpp"

/// A built game, loaded as the program loads it. A core::LocalTask made from it is a Task for testing jobs.
const cellcade::core::Plugin& builtGame(std::string_view id);

/// Plays a game as a user would, with no window. Jobs have ended by the time each call returns.
class Player {
public:
    explicit Player(std::string_view id, std::uint64_t seed = 1, const cellcade::core::Values& options = {});
    Player(const cellcade::core::Plugin& plugin, const cellcade::core::Setup& setup);

    void send(const cellcade::Event& event);
    void tick(int count = 1);
    /// Presses and releases one of the game's actions, or a common one such as "undo".
    void press(const std::string& action);
    /// An empty sheet name means the first sheet.
    void click(cellcade::Point cell, const std::string& sheet = {});
    void type(cellcade::Point cell, const std::string& text, const std::string& sheet = {});
    /// Clicks the first enabled button, on any sheet, whose label contains `label`. Throws if there is none.
    void clickButton(std::string_view label);
    /// Saves, and goes on from the save.
    void reload();

    /// With all of its cells readable.
    cellcade::Sheet& sheet(const std::string& name = {});
    /// The text of all cells of a sheet, one to a line.
    std::string text(const std::string& sheet = {});
    cellcade::Status status() const { return session_->status(); }
    cellcade::core::Session& session() { return *session_; }

    /// The effects of one kind so far, such as core::effect::Notify.
    template <class Kind>
    std::vector<Kind> effects() const {
        std::vector<Kind> found;
        for (const cellcade::core::Effect& effect : effects_) {
            if (const auto* wanted = std::get_if<Kind>(&effect)) {
                found.push_back(*wanted);
            }
        }
        return found;
    }

private:
    void settle();

    const cellcade::core::Plugin* plugin_;
    std::unique_ptr<cellcade::core::Session> session_;
    std::vector<cellcade::core::Effect> effects_;
};
