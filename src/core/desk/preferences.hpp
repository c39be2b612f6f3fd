#pragma once

#include "core/storage/settings.hpp"

#include <cellcade/game_info.hpp>

namespace cellcade::core {

/// The options for the next new game of one kind: those given at launch, over those that the user chose before.
class Preferences {
public:
    Preferences(const GameInfo& game, Settings& settings, Values given);

    const Values& options() const { return options_; }
    void remember(const std::string& key, const std::string& value);

private:
    const GameInfo* game_;
    Settings* settings_;
    Values options_;
};

} // namespace cellcade::core
