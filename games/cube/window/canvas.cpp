#include "cube/window/canvas.hpp"

#include <cellcade/pixel_font.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace cube {
namespace {

using namespace cellcade;

/// True coverage, at 1, looks blurred in cells that are several pixels wide.
constexpr double crispness = 1.4;

/// A convex polygon as the lines along its sides.
class Outline {
public:
    explicit Outline(std::span<const Spot> corners) {
        double area = 0;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const Spot from = corners[index];
            const Spot to = corners[(index + 1) % corners.size()];
            area += from.x * to.y - to.x * from.y;
            const Spot along = (to - from) * (1 / std::max(1e-9, std::hypot(to.x - from.x, to.y - from.y)));
            sides_.push_back({from, {-along.y, along.x}});
        }
        for (Side& side : sides_) {
            side.inward = side.inward * (area < 0 ? -1 : 1);
        }
    }

    /// How far inside the middle of a cell is; negative if it is outside.
    double depthAt(Point cell) const {
        double depth = HUGE_VAL;
        for (const Side& side : sides_) {
            const Spot offset = Spot{cell.x + 0.5, cell.y + 0.5} - side.start;
            depth = std::min(depth, offset.x * side.inward.x + offset.y * side.inward.y);
        }
        return depth;
    }

private:
    struct Side {
        Spot start;
        Spot inward;
    };

    std::vector<Side> sides_;
};

Range boundsOf(std::span<const Spot> corners, double margin) {
    const auto [left, right] = std::ranges::minmax(corners, {}, &Spot::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Spot::y);
    const auto x = static_cast<int>(left.x - margin);
    const auto y = static_cast<int>(top.y - margin);
    return {x, y, static_cast<int>(right.x + margin) - x + 1, static_cast<int>(bottom.y + margin) - y + 1};
}

} // namespace

bool covers(std::span<const Spot> polygon, Point cell) {
    return Outline(polygon).depthAt(cell) >= 0;
}

void Canvas::polygon(std::span<const Spot> corners, Color colour, double opacity, double grow) {
    const Outline outline(corners);
    const Range box = boundsOf(corners, 2 * grow + 0.5).intersection(area_);
    for (int y = box.y; y < box.bottom(); ++y) {
        for (int x = box.x; x < box.right(); ++x) {
            const double cover = std::min(1.0, (outline.depthAt({x, y}) + grow) * crispness + 0.5) * opacity;
            if (cover >= 1) {
                sheet_.plot({x, y}, colour);
            } else if (cover > 0) {
                sheet_.plot({x, y}, mix(sheet_.fillAt({x, y}), colour, static_cast<int>(cover * 100)));
            }
        }
    }
}

void Canvas::line(Spot from, Spot to, double width, Color colour, double opacity) {
    const Spot along = (to - from) * (width / 2 / std::max(1e-9, std::hypot(to.x - from.x, to.y - from.y)));
    const Spot across{-along.y, along.x};
    polygon(std::array{from - along + across, to + along + across, to + along - across, from - along - across}, colour,
            opacity);
}

void Canvas::letter(char character, Spot middle, Color colour) {
    const Point top{static_cast<int>(middle.x), static_cast<int>(middle.y) - pixelGlyph.height / 2};
    drawPixelText(sheet_, std::string_view(&character, 1), top, colour, Align::Center);
}

} // namespace cube
