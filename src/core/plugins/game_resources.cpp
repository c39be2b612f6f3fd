#include "core/plugins/game_resources.hpp"

#include "core/storage/files.hpp"

#include <fmt/core.h>

namespace cellcade::core {

const std::string& GameResources::asset(std::string_view name) {
    if (const auto found = edited_.find(name); found != edited_.end()) {
        return found->second;
    }
    const std::string path = fmt::format("{}/{}", folder_, name);
    return shared(path, [&] { return readText(path); });
}

std::vector<std::string> GameResources::assetsIn(std::string_view folder) {
    std::vector<std::string> names = filesIn(fmt::format("{}/{}", folder_, folder));
    for (std::string& name : names) {
        name = fmt::format("{}/{}", folder, name);
    }
    return names;
}

const void* GameResources::sharedValue(std::string_view key, const std::function<std::shared_ptr<const void>()>& make) {
    std::unique_lock finding(finding_);
    Entry& entry = entries_[std::string(key)];
    finding.unlock();

    const std::scoped_lock making(entry.making);
    if (!entry.value) {
        entry.value = make();
    }
    return entry.value.get();
}

} // namespace cellcade::core
