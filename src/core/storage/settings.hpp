#pragma once

#include "core/storage/shared_file.hpp"

#include <map>
#include <string>

namespace cellcade::core {

/// Text by key: the options of one game, or all of the user's settings.
struct Values : std::map<std::string, std::string, std::less<>> {
    using map::map;

    void persist(Archive& archive);
};

/// What the user has chosen, under keys such as "theme" and "pacman.ghosts".
class Settings {
public:
    explicit Settings(SharedFile::Warn warn);

    std::optional<std::string> value(std::string_view key) const;
    void set(const std::string& key, const std::string& value);

private:
    SharedFile file_;
    Values values_;
};

} // namespace cellcade::core
