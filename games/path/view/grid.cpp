#include "path/view/look.hpp"
#include "path/view/sheets.hpp"

#include <cellcade/text.hpp>

namespace path {
namespace {

using cellcade::Sheet;
using Seen = Trace::State;

/// One moment of the playground, cell by cell.
class Picture {
public:
    explicit Picture(const State& state)
        : board_(&state.board), trace_(state.trace.get()), step_(trace_ ? state.shownStep() : 0) {}

    /// From far away, where the markers and the path must be wider than a cell to be seen at all.
    Color distantFill(Point cell) const;
    void paint(Sheet& sheet, Point cell) const;
    std::string describe(Point cell) const;

private:
    Seen stateOf(Point cell) const { return trace_ ? trace_->stateOf(cell, step_) : Seen::Unseen; }
    bool isOnPath(Point cell) const { return trace_ != nullptr && trace_->isOnPath(cell, step_); }
    Color searchFill(Point cell) const;
    std::string groundText(Point cell) const;

    const Board* board_;
    const Trace* trace_;
    int step_;
};

Color Picture::searchFill(Point cell) const {
    const Color ground = fillOf(board_->cells[cell]);
    const Seen seen = stateOf(cell);
    if (seen == Seen::Unseen || seen == Seen::Current) {
        return seen == Seen::Current ? currentFill : ground;
    }
    if (ground == Color::None) {
        return seen == Seen::Open ? openFill : closedFill;
    }
    // The ground shows through.
    return cellcade::mix(ground, cellcade::rgb(seen == Seen::Open ? 0x8fe6b0 : 0x9cc2ff), seen == Seen::Open ? 70 : 62);
}

Color Picture::distantFill(Point cell) const {
    const int block = Trace::blockSide(board_->cells.size());
    const auto isNear = [&](Point marker) {
        return std::abs(cell.x - marker.x) <= 3 * block && std::abs(cell.y - marker.y) <= 3 * block;
    };
    if (isNear(board_->start) || isNear(board_->end)) {
        return isNear(board_->start) ? startFill : endFill;
    }
    return trace_ && trace_->isNearPath(cell, step_) ? cellcade::mix(pathFill, startFill, 35) : searchFill(cell);
}

void Picture::paint(Sheet& sheet, Point cell) const {
    const Range place = Range::at(cell);
    const Seen seen = stateOf(cell);
    const bool onPath = isOnPath(cell);
    cellcade::Style style{.size = 12, .align = cellcade::Align::Center};
    sheet.plot(cell, onPath ? pathFill : searchFill(cell));
    if (cell == board_->start || cell == board_->end) {
        style.fill = cell == board_->start ? startFill : endFill;
        style.size = 18;
        style.bold = true;
        sheet.write(place, cell == board_->start ? "S" : "E", style);
    } else if (seen != Seen::Unseen) {
        const Trace::Entry entry = *trace_->entryOf(cell, step_);
        const Metric metric = trace_->plan().rules.metric;
        const double cost = shownCost(entry.g, metric);
        const bool faded = seen == Seen::Closed && !onPath && board_->cells[cell] == plain;
        style.color = faded ? Color::Muted : Color::None;
        style.bold = seen != Seen::Closed || onPath;
        sheet.write(place, fmt::format("{:.{}f}\n{}", cost, metric == rootTwo && cost < 100 ? 1 : 0, arrowOf(entry)),
                    style);
    } else if (onPath) {
        sheet.write(place, "•", style);
    } else if (const int weight = board_->weightAt(cell); weight > 1) {
        style.italic = true;
        sheet.write(place, fmt::format("×{}", weight), style);
    } else if (weight == 0) {
        // Faint on the screen, but it keeps the walls in a copy or an export of the sheet.
        style.color = cellcade::mix(fillOf(board_->cells[cell]), cellcade::rgb(0xffffff), 15);
        sheet.write(place, "#", style);
    }
    if (seen == Seen::Current) {
        sheet.border(place, {.width = 2});
    }
}

std::string Picture::groundText(Point cell) const {
    const Ground ground = board_->cells[cell];
    const int weight = board_->weightAt(cell);
    if (ground >= firstTerrain) {
        const std::string_view name = terrainNames[ground - firstTerrain];
        return weight == 0 ? fmt::format("{}, which cannot be crossed", name)
                           : fmt::format("{}, weight {}", name, weight);
    }
    if (ground > plain) {
        return fmt::format("weight {}", weight);
    }
    return ground == wall ? "wall" : "plain ground";
}

std::string Picture::describe(Point cell) const {
    std::vector<std::string> parts;
    if (const std::optional<Trace::Entry> entry = trace_ ? trace_->entryOf(cell, step_) : std::nullopt) {
        static constexpr std::array<std::string_view, 4> stateNames{"", "Open", "Closed", "Current"};
        parts.push_back(
            fmt::format("{}: {}", stateNames[static_cast<int>(stateOf(cell))], sumText(*entry, trace_->plan())));
        if (entry->parent != cell) {
            parts.push_back(fmt::format("parent {} {}", arrowOf(*entry), cellcade::cellName(entry->parent)));
        }
    }
    if (cell == board_->start || cell == board_->end) {
        parts.push_back(fmt::format("the {}, which you can drag", cell == board_->start ? "start" : "end"));
    } else if (isOnPath(cell)) {
        parts.emplace_back("on the path");
    }
    std::string text;
    for (const std::string& part : parts) {
        text += part + "  ·  ";
    }
    return cellcade::capitalized(fmt::format("{}{}  ·  x {}, y {}", text, groundText(cell), cell.x, cell.y));
}

} // namespace

void addGrid(cellcade::Workbook& book, const State& state) {
    constexpr int cellSide = 26;
    const Picture picture(state);
    const Size size = state.board.cells.size();
    Sheet& grid = book.addLazySheet(gridSheet, size, [picture](Sheet& sheet, Range wanted) {
        for (int y = wanted.y; y < wanted.bottom(); ++y) {
            for (int x = wanted.x; x < wanted.right(); ++x) {
                picture.paint(sheet, {x, y});
            }
        }
        sheet.border(sheet.bounds(), {.color = Color::Muted});
    });
    grid.shade = [picture](Point cell) { return picture.distantFill(cell); };
    grid.describe = [picture](Point cell) { return picture.describe(cell); };
    grid.names = {{"Start", Range::at(state.board.start)}, {"End", Range::at(state.board.end)}};
    grid.layout = {.columns = cellSide,
                   .rows = cellSide + 1,
                   .gridLines = cellcade::GridLines::Everywhere,
                   .takesDrags = state.settings.tool != Tool::Select || state.drag.has_value(),
                   .reportsSelection = true,
                   .cursor = state.cursor};
    // The panel goes where it leaves the larger cells.
    attachPanel(grid, 3 * size.width >= 7 * size.height ? panelSheet : sidePanelSheet);
}

} // namespace path
