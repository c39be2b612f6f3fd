#include "core/plugins/catalog.hpp"

#include "core/plugins/declaration.hpp"
#include "core/plugins/module.hpp"
#include "core/storage/files.hpp"
#include "core/storage/folders.hpp"

#include <cellcade/plugin.hpp>
#include <cellcade/text.hpp>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <utility>

namespace cellcade::core {
namespace {

constexpr std::string_view moduleEnding = ".so";

GameInfo describe(const std::string& module, const std::string& id) {
    const std::string_view theirs = loadFunction<const char*()>(module, "cellcadeAbi")();
    if (theirs != abi) {
        throw Error(R"({} was built for the interface "{}", and this Cellcade has "{}": rebuild it)", module, theirs,
                    abi);
    }
    GameInfo info;
    loadFunction<void(GameInfo*)>(module, "cellcadeDescribe")(&info);
    if (info.id != id) {
        throw Error("{} holds the game \"{}\", and must be named after it", module, info.id);
    }
    checkDeclaration(info);
    return info;
}

} // namespace

std::vector<Catalog::Folder> Catalog::standardFolders() {
    const std::string own = dataFolder() + "/games";
    std::vector<Folder> folders{{libraryFolder() + "/games", installedAssetFolder()}, {own, own}};
    const char* extra = std::getenv("CELLCADE_PLUGIN_PATH");
    for (const std::string_view folder : split(extra ? extra : "", ':')) {
        // An empty entry would mean the working directory.
        if (!folder.empty()) {
            folders.push_back({std::string(folder), std::string(folder)});
        }
    }
    return folders;
}

Catalog::Catalog(const std::vector<Folder>& folders) {
    for (const Folder& folder : folders) {
        for (const std::string& name : filesIn(folder.modules, moduleEnding)) {
            const std::string id = name.substr(0, name.size() - moduleEnding.size());
            Entry entry{.module = folder.modules + '/' + name,
                        .plugin = {.info = {.id = id, .title = id},
                                   .resources = std::make_shared<GameResources>(folder.assets + '/' + id),
                                   .builtIn = &folder == folders.data()}};
            const auto earlier =
                std::ranges::find(entries_, id, [](const Entry& other) { return other.plugin.info.id; });
            if (earlier != entries_.end()) {
                if (std::error_code missing; std::filesystem::equivalent(earlier->module, entry.module, missing)) {
                    continue;
                }
                entry.plugin.error =
                    fmt::format("{} is not loaded, because {} has its id", entry.module, earlier->module);
                entry.tried = true;
            }
            entries_.push_back(std::move(entry));
        }
    }
}

const Plugin* Catalog::loaded(Entry& entry) {
    if (!std::exchange(entry.tried, true)) {
        try {
            entry.plugin.info = describe(entry.module, entry.plugin.info.id);
        } catch (const std::exception& fault) {
            entry.plugin.error = fault.what();
        } catch (...) {
            entry.plugin.error = entry.module + " threw while describing itself";
        }
    }
    return &entry.plugin;
}

const Plugin* Catalog::find(std::string_view id) {
    const auto entry = std::ranges::find_if(entries_, [&](const Entry& each) { return each.plugin.info.id == id; });
    return entry == entries_.end() ? nullptr : loaded(*entry);
}

std::vector<const Plugin*> Catalog::all() {
    std::vector<const Plugin*> plugins;
    plugins.reserve(entries_.size());
    for (Entry& entry : entries_) {
        plugins.push_back(loaded(entry));
    }
    return plugins;
}

} // namespace cellcade::core
