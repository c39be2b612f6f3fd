#include "core/desk/preferences.hpp"

#include "core/plugins/declaration.hpp"

namespace cellcade::core {

Preferences::Preferences(const GameInfo& game, Settings& settings, Values given)
    : game_(&game), settings_(&settings), options_(std::move(given)) {
    for (const Option& option : game.options) {
        try {
            options_.try_emplace(option.key,
                                 option.accept(settings.value(game.id + '.' + option.key).value_or(option.initial)));
        } catch (const Error&) {
            options_.try_emplace(option.key, option.initial); // Another release allowed what this one does not.
        }
    }
    options_ = completeOptions(game, options_);
}

void Preferences::remember(const std::string& key, const std::string& value) {
    // Whoever starts the next game means to play it.
    if (key != game_->autopilot) {
        options_[key] = value;
        settings_->set(game_->id + '.' + key, value);
    }
}

} // namespace cellcade::core
