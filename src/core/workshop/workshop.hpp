#pragma once

#include "core/desk/desk_link.hpp"
#include "core/workshop/canvas.hpp"

namespace cellcade::core {

/// The sheets on which a game's art and levels are edited, each with a palette beside it.
class Workshop {
public:
    /// Puts the edited assets to use, after an edit on this sheet. Throws Error if the game cannot play with them.
    using Apply = std::function<void(const Editable& changed, const Values& edited)>;

    Workshop(const Plugin& plugin, const SharedFile::Warn& warn, Apply apply);

    /// The edited assets that the game accepts.
    const Values& playable() const { return playable_; }
    const Drafts& drafts() const { return drafts_; }

    /// Whether this is one of its sheets or palettes.
    bool owns(std::string_view sheet) const;
    std::uint64_t revision() const { return revision_; }
    void paint(Workbook& book) const;

    /// False if the event is not for these sheets.
    bool handle(const Event& event);
    void undo();
    void redo();

private:
    struct Bench {
        const Editable* editable;
        std::optional<Canvas> canvas;
        int brush = 1;
        /// The file that was last edited, which Reset acts on.
        std::string file;
        /// Why the game is not using what is on the sheet.
        std::string problem;
        Point pen;
    };

    Bench* benchOf(std::string_view sheet);
    bool follow(const DeskLink& link);
    void point(Bench& bench, const Pointer& pointer);
    void type(Bench& bench, const CellEdited& edit);
    void layOut();
    void tryDrafts(bool apply);
    void addPalette(Workbook& book, const Bench& bench) const;

    const Plugin* plugin_;
    Apply apply_;
    Drafts drafts_;
    Values playable_;
    std::vector<Bench> benches_;
    std::uint64_t revision_ = 0;
};

} // namespace cellcade::core
