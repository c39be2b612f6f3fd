#include "path/map/board.hpp"

#include <cellcade/archive.hpp>

#include <cmath>

namespace path {

Board Board::empty(Size size) {
    checkSize(size.width, size.height);
    return {.cells = cellcade::TiledGrid(size, plain), .end = {size.width - 1, size.height - 1}};
}

void Board::paint(Range range, Ground ground) {
    const Ground underStart = cells[start];
    const Ground underEnd = cells[end];
    cells.fill(range, ground);
    if (ground == wall) {
        cells.set(start, underStart);
        cells.set(end, underEnd);
    }
}

void Board::paintLine(Point from, Point to, Ground ground) {
    const Point gap = to - from;
    const int steps = std::max({1, std::abs(gap.x), std::abs(gap.y)});
    for (int step = 0; step <= steps; ++step) {
        const auto part = [&](int whole) { return static_cast<int>(std::lround(1.0 * whole * step / steps)); };
        const Point cell = from + Point{part(gap.x), part(gap.y)};
        if (ground != wall || (cell != start && cell != end)) {
            cells.set(cell, ground);
        }
    }
}

void Board::resize(Size size) {
    cellcade::TiledGrid resized = empty(size).cells;
    std::vector<Ground> row(std::min(size.width, cells.width()));
    for (int y = 0; y < std::min(size.height, cells.height()); ++y) {
        cells.readRow(y, row);
        resized.writeRow(y, row);
    }
    const auto follow = [](int place, int before, int after) {
        return place > 0 && place == before - 1 ? after - 1 : std::min(place, after - 1);
    };
    for (Point* marker : {&start, &end}) {
        *marker = {follow(marker->x, cells.width(), size.width), follow(marker->y, cells.height(), size.height)};
        if (weightOf(resized[*marker], terrainCosts) == 0) {
            resized.set(*marker, plain);
        }
    }
    cells = std::move(resized);
}

void Board::persist(cellcade::Archive& archive) {
    archive.field("cells", cells);
    archive.field("start", start);
    archive.field("end", end);
    archive.field("terrainCosts", terrainCosts, 0, heaviest);
    if (archive.loading()) {
        archive.require(cells.contains(start) && cells.contains(end), "the start and the end are on the map");
        archive.require(cells.highest() <= lastGround, "each cell is a wall, a weight or a terrain");
    }
}

} // namespace path
