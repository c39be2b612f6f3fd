#pragma once

#include "core/storage/settings.hpp"

#include <cellcade/resources.hpp>

#include <map>
#include <mutex>

namespace cellcade::core {

/// A game's assets and shared tables, each read or made once.
class GameResources final : public Resources {
public:
    /// The `edited` texts stand in for the files of those names.
    explicit GameResources(std::string folder, Values edited = {})
        : folder_(std::move(folder)), edited_(std::move(edited)) {}

    const std::string& folder() const { return folder_; }

    const std::string& asset(std::string_view name) override;
    std::vector<std::string> assetsIn(std::string_view folder) override;

protected:
    const void* sharedValue(std::string_view key, const std::function<std::shared_ptr<const void>()>& make) override;

private:
    /// Each has its own lock, so that a slow table holds up only those who wait for that table.
    struct Entry {
        std::mutex making;
        std::shared_ptr<const void> value;
    };

    std::string folder_;
    Values edited_;
    std::mutex finding_;
    std::map<std::string, Entry> entries_;
};

} // namespace cellcade::core
