#include "core/storage/settings.hpp"

#include "core/storage/folders.hpp"

namespace cellcade::core {
namespace {

struct Entry {
    std::string key;
    std::string value;

    void persist(Archive& archive) {
        archive.field("key", key);
        archive.field("value", value);
    }
};

} // namespace

void Values::persist(Archive& archive) {
    std::vector<Entry> entries;
    for (const auto& [key, value] : *this) {
        entries.push_back({key, value});
    }
    archive.field("values", entries);
    for (const Entry& entry : entries) {
        (*this)[entry.key] = entry.value;
    }
}

Settings::Settings(SharedFile::Warn warn)
    : file_(configFolder() + "/settings.json", 1, std::move(warn)), values_(file_.read<Values>()) {}

std::optional<std::string> Settings::value(std::string_view key) const {
    const auto found = values_.find(key);
    return found == values_.end() ? std::nullopt : std::optional(found->second);
}

void Settings::set(const std::string& key, const std::string& value) {
    if (this->value(key) != value) {
        values_[key] = value;
        file_.update<Values>([&](Values& stored) { stored[key] = value; });
    }
}

} // namespace cellcade::core
