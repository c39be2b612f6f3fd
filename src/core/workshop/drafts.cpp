#include "core/workshop/drafts.hpp"

#include "core/storage/files.hpp"
#include "core/storage/folders.hpp"

#include <filesystem>
#include <utility>

namespace cellcade::core {

Drafts::Drafts(const Plugin& plugin, SharedFile::Warn warn)
    : plugin_(&plugin), warn_(std::move(warn)), folder_(fmt::format("{}/assets/{}/", dataFolder(), plugin.info.id)) {
    for (const Editable& editable : plugin.info.editables) {
        for (const std::string& file : editable.files) {
            try {
                if (exists(folder_ + file)) {
                    change(file, readText(folder_ + file));
                }
            } catch (const Error& fault) {
                warn_(fault.what());
            }
        }
    }
    written_ = edited_;
}

const std::string& Drafts::text(const std::string& file) const {
    const auto found = edited_.find(file);
    return found == edited_.end() ? plugin_->resources->asset(file) : found->second;
}

void Drafts::change(const std::string& file, std::string text) {
    if (text == plugin_->resources->asset(file)) {
        reset(file);
    } else {
        edited_[file] = std::move(text);
    }
}

void Drafts::reset(const std::string& file) {
    edited_.erase(file);
}

bool Drafts::commit() {
    if (edited_ == written_) {
        return false;
    }
    constexpr std::size_t mostSteps = 200;
    if (past_.size() == mostSteps) {
        past_.erase(past_.begin());
    }
    past_.push_back(written_);
    future_.clear();
    write();
    return true;
}

void Drafts::undo() {
    future_.push_back(std::exchange(edited_, past_.back()));
    past_.pop_back();
    write();
}

void Drafts::redo() {
    past_.push_back(std::exchange(edited_, future_.back()));
    future_.pop_back();
    write();
}

void Drafts::write() {
    Values before = std::exchange(written_, edited_);
    try {
        // Only what changed here is written, so that another running copy's edits to other files stay.
        for (const auto& [file, text] : edited_) {
            if (const auto old = before.extract(file); !old || old.mapped() != text) {
                makeFolder(std::filesystem::path(folder_ + file).parent_path());
                writeFile(folder_ + file, text);
            }
        }
        for (const auto& [file, text] : before) {
            std::filesystem::remove(folder_ + file);
        }
    } catch (const std::runtime_error& fault) {
        warn_(fmt::format("your edit is not saved: {}", fault.what()));
    }
}

Values withDraftsOf(const Editable& editable, const Values& edited, Values used) {
    for (const std::string& file : editable.files) {
        used.erase(file);
        if (edited.contains(file)) {
            used[file] = edited.at(file);
        }
    }
    return used;
}

} // namespace cellcade::core
