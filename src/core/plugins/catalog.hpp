#pragma once

#include "core/plugins/game_resources.hpp"

#include <cellcade/game_info.hpp>

#include <deque>
#include <memory>

namespace cellcade::core {

/// A game that was found. If `error` is not empty it cannot be played, and `info` has only an id and a title.
struct Plugin {
    GameInfo info;
    std::shared_ptr<GameResources> resources;
    std::string error;
    bool builtIn = false;
};

/// The modules in the game folders. Each is loaded the first time that it is asked for.
class Catalog {
public:
    struct Folder {
        std::string modules;
        /// Holds a folder of assets for each game.
        std::string assets;
    };

    /// The installed games, then the user's data folder, then CELLCADE_PLUGIN_PATH. Never the working directory.
    static std::vector<Folder> standardFolders();

    /// The first folder holds the built-in games. Of two modules with one id, the earlier is played.
    explicit Catalog(const std::vector<Folder>& folders = standardFolders());

    /// Null if no module has that id.
    const Plugin* find(std::string_view id);
    std::vector<const Plugin*> all();

private:
    struct Entry {
        std::string module;
        Plugin plugin;
        bool tried = false;
    };

    static const Plugin* loaded(Entry& entry);

    std::deque<Entry> entries_;
};

} // namespace cellcade::core
