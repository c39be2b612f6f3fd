#pragma once

#include <cellcade/sheet.hpp>

#include <span>

namespace cube {

/// A place on a sheet, in cells and parts of cells.
struct Spot {
    double x = 0;
    double y = 0;

    Spot operator+(Spot other) const { return {x + other.x, y + other.y}; }
    Spot operator-(Spot other) const { return {x - other.x, y - other.y}; }
    Spot operator*(double factor) const { return {x * factor, y * factor}; }
};

/// Whether the middle of `cell` is within a convex polygon.
bool covers(std::span<const Spot> polygon, cellcade::Point cell);

/// Draws shapes by filling cells. A cell that a shape only partly covers gets a mixed colour, which smooths the edges.
/// All colours, and the fills beneath, must be fixed ones.
class Canvas {
public:
    Canvas(cellcade::Sheet& sheet, cellcade::Range area) : sheet_(sheet), area_(area) {}

    /// Convex, with its corners in either order. `grow` moves its sides outwards, in cells.
    void polygon(std::span<const Spot> corners, cellcade::Color colour, double opacity = 1, double grow = 0);
    void line(Spot from, Spot to, double width, cellcade::Color colour, double opacity = 1);
    void letter(char character, Spot middle, cellcade::Color colour);

private:
    cellcade::Sheet& sheet_;
    cellcade::Range area_;
};

} // namespace cube
