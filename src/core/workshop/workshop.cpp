#include "core/workshop/workshop.hpp"

#include "core/session/session.hpp"
#include "core/workshop/table_draft.hpp"

#include <cellcade/text.hpp>

#include <algorithm>

namespace cellcade::core {
namespace {

std::string paletteOf(const Editable& editable) {
    return editable.sheet + " palette";
}

std::string brushLabel(const Editable& editable, const Editable::Tile& brush, bool chosen) {
    const std::string letter = editable.kind == Editable::Kind::Tiles ? fmt::format("  ({})", brush.letter) : "";
    return (chosen ? "✓ " : "") + brush.label + letter;
}

} // namespace

Workshop::Workshop(const Plugin& plugin, const SharedFile::Warn& warn, Apply apply)
    : plugin_(&plugin), apply_(std::move(apply)), drafts_(plugin, warn) {
    for (const Editable& editable : plugin.info.editables) {
        benches_.push_back({.editable = &editable, .file = editable.files.at(0)});
    }
    layOut();
    tryDrafts(false);
    for (const Bench& bench : benches_) {
        if (!bench.problem.empty()) {
            warn(fmt::format("your edits on the {} sheet are not in use: {}", bench.editable->sheet, bench.problem));
        }
    }
}

void Workshop::layOut() {
    for (Bench& bench : benches_) {
        try {
            if (bench.editable->kind != Editable::Kind::Table) {
                bench.canvas.emplace(*bench.editable, drafts_);
            }
        } catch (const Error&) {
            bench.canvas.reset(); // The game refuses the same text, and its reason is shown.
        }
    }
}

void Workshop::tryDrafts(bool apply) {
    ++revision_;
    for (Bench& bench : benches_) {
        bench.problem.clear();
        const Values wanted = withDraftsOf(*bench.editable, drafts_.edited(), playable_);
        if (wanted == playable_) {
            continue;
        }
        try {
            constexpr int noJobs = 0;
            const Session trial(*plugin_, Setup{.assets = wanted}, noJobs);
            playable_ = wanted;
            if (apply) {
                apply_(*bench.editable, playable_);
            }
        } catch (const Error& fault) {
            bench.problem = fault.what();
        }
    }
}

bool Workshop::owns(std::string_view sheet) const {
    return std::ranges::any_of(benches_, [&](const Bench& bench) {
        return bench.editable->sheet == sheet || paletteOf(*bench.editable) == sheet;
    });
}

Workshop::Bench* Workshop::benchOf(std::string_view sheet) {
    const auto found = std::ranges::find(benches_, sheet, [](const Bench& bench) { return bench.editable->sheet; });
    return found == benches_.end() ? nullptr : &*found;
}

bool Workshop::handle(const Event& event) {
    bool mine = false;
    cellcade::handle(
        event,
        [&](const ActionPressed& press) {
            const std::optional<DeskLink> link = DeskLink::parse(press.action);
            mine = link && follow(*link);
        },
        [&](const Pointer& pointer) {
            mine = owns(pointer.sheet);
            if (Bench* bench = benchOf(pointer.sheet); bench && bench->canvas) {
                point(*bench, pointer);
            }
        },
        [&](const CellEdited& edit) {
            mine = owns(edit.sheet);
            if (Bench* bench = benchOf(edit.sheet)) {
                type(*bench, edit);
            }
        });
    revision_ += mine ? 1 : 0;
    return mine;
}

/// The links are "brush:N:SHEET" and "reset:SHEET".
bool Workshop::follow(const DeskLink& link) {
    if (link.verb == "brush") {
        const std::size_t colon = link.argument.find(':');
        benchOf(link.argument.substr(colon + 1))->brush = std::stoi(link.argument);
    } else if (link.verb == "reset") {
        drafts_.reset(benchOf(link.argument)->file);
        drafts_.commit();
        layOut();
        tryDrafts(true);
    }
    return link.verb == "brush" || link.verb == "reset";
}

void Workshop::point(Bench& bench, const Pointer& pointer) {
    if (const std::string* file = bench.canvas->fileAt(pointer.cell)) {
        bench.file = *file;
    }
    if (pointer.secondary) {
        bench.brush = bench.canvas->brushAt(pointer.cell).value_or(bench.brush);
    } else if (pointer.phase != Pointer::Phase::Release) {
        const Point from = pointer.phase == Pointer::Phase::Press ? pointer.cell : bench.pen;
        bench.brush = std::min(bench.brush, static_cast<int>(bench.canvas->brushes().size()) - 1);
        for (const Point cell : lineBetween(from, bench.pen = pointer.cell)) {
            bench.canvas->paint(cell, bench.brush, drafts_);
        }
    } else if (drafts_.commit()) {
        tryDrafts(true);
    }
}

void Workshop::type(Bench& bench, const CellEdited& edit) {
    if (!bench.canvas) {
        drafts_.change(bench.file, withCellChanged(drafts_.text(bench.file), edit.cell, edit.text));
    } else if (const std::string* file = bench.canvas->fileAt(edit.cell)) {
        bench.canvas->type(edit.cell, edit.text, drafts_);
        bench.file = *file;
    }
    if (drafts_.commit()) {
        tryDrafts(true);
    }
}

void Workshop::undo() {
    if (drafts_.canUndo()) {
        drafts_.undo();
        layOut();
        tryDrafts(true);
    }
}

void Workshop::redo() {
    if (drafts_.canRedo()) {
        drafts_.redo();
        layOut();
        tryDrafts(true);
    }
}

void Workshop::paint(Workbook& book) const {
    for (const Bench& bench : benches_) {
        const Editable& editable = *bench.editable;
        if (bench.canvas) {
            bench.canvas->addSheet(book, editable.sheet);
        } else if (editable.kind == Editable::Kind::Table) {
            addTableDraft(book, editable.sheet, drafts_.text(bench.file));
        } else {
            book.addSheet(editable.sheet, {1, 1}).layout.fit = Fit::Width;
        }
        book.sheet(book.sheetCount() - 1).layout.beside = paletteOf(editable);
        addPalette(book, bench);
    }
}

void Workshop::addPalette(Workbook& book, const Bench& bench) const {
    constexpr int width = 6;
    constexpr int firstBrushRow = 3;
    const int brushes = bench.canvas ? static_cast<int>(bench.canvas->brushes().size()) : 0;
    const int span = brushes > 12 ? 2 : width;
    const int across = width / span;
    const Size size{width, firstBrushRow + (brushes + across - 1) / across};
    Sheet& palette = book.addLazySheet(
        paletteOf(*bench.editable), size, [this, &bench, brushes, span, across](Sheet& sheet, Range /*wanted*/) {
            const Editable& editable = *bench.editable;
            const bool edited = !withDraftsOf(editable, drafts_.edited(), {}).empty();
            const std::string how =
                bench.canvas ? " Click or drag to paint; a right click picks up what is there." : "";
            sheet.write({0, 0, width, 1}, editable.help + how, {.wrap = true});
            if (!bench.problem.empty()) {
                sheet.write({0, 1, width, 1}, "⚠ Not in use: " + bench.problem, {.fill = Color::RedSoft, .wrap = true});
            } else if (edited) {
                const char* apart = editable.changesPlay ? " Scores made with them are kept apart." : "";
                sheet.write({0, 1, width, 1}, fmt::format("✓ The game is using your edits.{}", apart),
                            {.fill = Color::AccentSoft, .wrap = true});
            } else {
                sheet.write({0, 1, width, 1}, "Nothing is edited.", {.fill = Color::Panel, .color = Color::Muted});
            }
            sheet.button({0, 2, 2, 1}, "Undo", common::undo,
                         drafts_.canUndo() ? ButtonLook::Plain : ButtonLook::Disabled);
            sheet.button({2, 2, 4, 1}, "Reset " + bench.file, DeskLink{"reset", editable.sheet}.text(),
                         drafts_.edited().contains(bench.file) ? ButtonLook::Plain : ButtonLook::Disabled);
            for (int index = 0; index < brushes; ++index) {
                const Editable::Tile& brush = bench.canvas->brushes()[index];
                sheet.button({index % across * span, firstBrushRow + index / across, span, 1},
                             brushLabel(editable, brush, index == bench.brush),
                             DeskLink{"brush", fmt::format("{}:{}", index, editable.sheet)}.text(),
                             index == bench.brush ? ButtonLook::Chosen : ButtonLook::Plain,
                             {.fill = brush.color, .size = 12});
            }
        });
    palette.layout = {.columns = 50, .rows = Lengths(28, {150, 66, 34}), .fit = Fit::Width, .hidden = true};
}

} // namespace cellcade::core
