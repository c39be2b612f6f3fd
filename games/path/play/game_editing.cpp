#include "path/play/game.hpp"
#include "path/view/sheets.hpp"

#include <cellcade/text.hpp>

namespace path {

using cellcade::Error;
using cellcade::Pointer;

void Game::change(Board board, Context& context) {
    if (board == state_.board) {
        return;
    }
    if (!state_.drag || !std::exchange(state_.drag->edited, true)) {
        // The history must not keep a search alive: one can take hundreds of megabytes.
        state_.trace.reset();
        context.markUndo();
    }
    if (board.cells.size() != state_.board.cells.size()) {
        state_.drag.reset();
    }
    state_.board = std::move(board);
    problemChanged(context);
}

void Game::select(const std::vector<Range>& ranges) {
    state_.selection.clear();
    for (const Range range : ranges) {
        if (const Range inside = range.intersection(state_.board.cells.bounds()); !inside.empty()) {
            state_.selection.push_back(inside);
        }
    }
    state_.cursor.reset();
}

const std::vector<Range>& Game::selection() const {
    if (state_.selection.empty()) {
        throw Error("select some cells of the grid first");
    }
    return state_.selection;
}

void Game::paintSelection(Ground ground, Context& context) {
    Board board = state_.board;
    for (const Range range : selection()) {
        board.paint(range, ground);
    }
    change(std::move(board), context);
}

void Game::generate(GenerateJob::Kind kind, Context& context) const {
    context.start(
        GenerateJob{state_.board, kind, static_cast<int>(context.number("obstacles")), context.random().next()});
}

void Game::edit(std::string_view action, Context& context) {
    Board board = state_.board;
    if (action == "wall") {
        paintSelection(wall, context);
    } else if (action == "erase") {
        paintSelection(plain, context);
    } else if (action == "weigh") {
        paintSelection(state_.settings.weight, context);
    } else if (action.starts_with("weigh-")) {
        paintSelection(action.back() - '0', context);
    } else if (action == "put-start" || action == "put-end") {
        const Point cell = selection().back().corner();
        if (!board.isOpen(cell)) {
            throw Error("{} is not open ground", cellcade::cellName(cell));
        }
        (action == "put-start" ? board.start : board.end) = cell;
        change(std::move(board), context);
    } else if (action == "clear") {
        board.cells.fill(board.cells.bounds(), plain);
        change(std::move(board), context);
    } else if (action == "scatter") {
        generate(GenerateJob::Kind::Obstacles, context);
    } else if (action == "maze") {
        generate(GenerateJob::Kind::Maze, context);
    } else if (action == "hills") {
        generate(GenerateJob::Kind::Hills, context);
    }
}

void Game::enter(const cellcade::CellEdited& edited, Context& context) {
    Board board = state_.board;
    const std::string_view text = cellcade::trim(edited.text);
    const PanelInputs inputs = panelInputs(edited.sheet);
    const auto side = [&] {
        const std::optional<int> cells = cellcade::parseNumber<int>(text);
        return cells ? *cells : throw Error("a side is a whole number from 1 to {}", cellcade::TiledGrid::largestSide);
    };
    if (const std::optional<int> terrain = terrainOfInput(edited.sheet, edited.cell)) {
        board.terrainCosts[*terrain] = parseTerrainCost(text);
    } else if (edited.sheet != panelSheet && edited.sheet != sidePanelSheet) {
        return;
    } else if (edited.cell == inputs.speed.corner()) {
        setOption("speed", text, context);
    } else if (edited.cell == inputs.weight.corner()) {
        setOption("weight", text, context);
    } else if (edited.cell == inputs.width.corner()) {
        board.resize({side(), board.cells.height()});
    } else if (edited.cell == inputs.height.corner()) {
        board.resize({board.cells.width(), side()});
    }
    change(std::move(board), context);
}

void Game::point(const Pointer& pointer, Context& context) {
    if (pointer.sheet != gridSheet || !state_.board.cells.contains(pointer.cell) ||
        pointer.phase == Pointer::Phase::Release) {
        if (state_.drag && state_.drag->load != Drag::Load::Brush) {
            state_.cursor = Range::at(state_.drag->last);
        }
        state_.drag.reset();
        return;
    }
    if (pointer.phase == Pointer::Phase::Press) {
        beginDrag(pointer);
    }
    if (state_.drag && (pointer.phase == Pointer::Phase::Drag || state_.drag->load == Drag::Load::Brush)) {
        dragTo(pointer.cell, context);
    }
}

void Game::beginDrag(const Pointer& pointer) {
    const Board& board = state_.board;
    const Point cell = pointer.cell;
    // A script's click comes with no Selected.
    if (std::ranges::none_of(state_.selection, [&](Range range) { return range.contains(cell); })) {
        select({Range::at(cell)});
    }
    state_.drag.reset();
    // With all of a large map in view, a marker's own cell is too small to hit.
    constexpr std::size_t mostCellsToAimAt = 40'000;
    const int reach = board.cells.size().area() > mostCellsToAimAt && state_.settings.tool == Tool::Select ? 3 : 0;
    const auto distanceTo = [&](Point marker) { return Metric{1, 1}.between(cell, marker); };
    const bool end = distanceTo(board.end) <= distanceTo(board.start);
    if (distanceTo(end ? board.end : board.start) <= reach) {
        state_.drag = Drag{.load = end ? Drag::Load::End : Drag::Load::Start, .last = cell};
    } else if (state_.settings.tool != Tool::Select) {
        const Ground brush = state_.settings.tool == Tool::DrawWalls ? wall : state_.settings.weight;
        state_.drag = Drag{.brush = pointer.secondary || board.cells[cell] == brush ? plain : brush, .last = cell};
    }
}

void Game::dragTo(Point cell, Context& context) {
    Board board = state_.board;
    Drag& drag = *state_.drag;
    if (drag.load == Drag::Load::Brush) {
        board.paintLine(std::exchange(drag.last, cell), cell, drag.brush);
    } else if (board.isOpen(cell)) {
        (drag.load == Drag::Load::Start ? board.start : board.end) = drag.last = cell;
    }
    change(std::move(board), context);
}

} // namespace path
