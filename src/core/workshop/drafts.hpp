#pragma once

#include "core/plugins/catalog.hpp"
#include "core/storage/settings.hpp"

namespace cellcade::core {

/// A game's editable assets as the user has them, playable or not. Edits are kept in the user's data folder and never
/// touch the installed files.
class Drafts {
public:
    Drafts(const Plugin& plugin, SharedFile::Warn warn);

    /// By file, those that differ from the installed ones.
    const Values& edited() const { return edited_; }
    const std::string& text(const std::string& file) const;

    /// Changes join one undo step until `commit`.
    void change(const std::string& file, std::string text);
    void reset(const std::string& file);
    /// Writes what has changed. False if nothing has.
    bool commit();

    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }
    void undo();
    void redo();

private:
    void write();

    const Plugin* plugin_;
    SharedFile::Warn warn_;
    std::string folder_;
    Values edited_;
    /// As of the last write.
    Values written_;
    std::vector<Values> past_;
    std::vector<Values> future_;
};

/// `used`, with the files of one sheet as they are in `edited`.
Values withDraftsOf(const Editable& editable, const Values& edited, Values used);

} // namespace cellcade::core
