#pragma once

#include "path/map/ground.hpp"

#include <cellcade/tiled_grid.hpp>

namespace path {

/// The playground: a map with a start and an end. It is cheap to copy at any size.
struct Board {
    cellcade::TiledGrid cells;
    Point start;
    Point end;
    TerrainCosts terrainCosts = usualTerrainCosts;

    /// Plain ground, with the start at the top left and the end at the bottom right.
    static Board empty(Size size);

    int weightAt(Point cell) const { return weightOf(cells[cell], terrainCosts); }
    bool isOpen(Point cell) const { return cells.contains(cell) && weightAt(cell) > 0; }
    /// Whether any cell has a weight, or is a terrain.
    bool isWeighted() const { return cells.highest() > plain; }
    Weights weights() const { return weightsOf(cells.flat(), terrainCosts); }

    /// Walls go round the start and the end.
    void paint(Range range, Ground ground);
    /// Paints an unbroken line. Both cells must be on the board.
    void paintLine(Point from, Point to, Ground ground);
    /// Keeps what fits. A marker on the last row or column stays on it. Throws Error for a size past the limits.
    void resize(Size size);

    void persist(cellcade::Archive& archive);

    bool operator==(const Board&) const = default;
};

} // namespace path
