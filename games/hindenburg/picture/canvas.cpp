#include "canvas.hpp"

#include <cellcade/pixel_font.hpp>

namespace hindenburg {
namespace {

constexpr std::array bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

/// Paints `colorOf(its colour, its place)` for each solid pixel of the body that the canvas lets through.
template <class ColorOf>
void stamp(const Canvas& canvas, const Body& body, ColorOf colorOf) {
    const Point corner = body.bounds().corner() + canvas.offset;
    const Range shown = Range::at(corner, body.sprite.size()).intersection(field);
    const bool solid = canvas.opacity >= Canvas::opaque;
    for (int y = shown.y; y < shown.bottom(); ++y) {
        for (int x = shown.x; x < shown.right(); ++x) {
            const Color color = body.sprite[Point{x, y} - corner];
            if (color != Color::None && (solid || bayer[y % 4 * 4 + x % 4] < canvas.opacity)) {
                if (const Color painted = colorOf(color, Point{x, y} - canvas.offset); painted != Color::None) {
                    canvas.sheet.plot({x, y}, painted);
                }
            }
        }
    }
}

} // namespace

void Canvas::put(const Sprite& sprite, Point centre) const {
    stamp(*this, {sprite, centre}, [](Color color, Point) { return color; });
}

void Canvas::silhouette(const Body& body, Color color) const {
    stamp(*this, body, [&](Color, Point) { return color; });
}

void Canvas::decal(const Body& body, const Body& ground) const {
    stamp(*this, body, [&](Color color, Point place) { return ground.covers(place) ? color : Color::None; });
}

void Canvas::strip(const Sprite& sprite, int bottom, int scroll) const {
    const int width = sprite.width();
    if (width == 0) {
        return;
    }
    // One copy more at each end, so that a shake uncovers nothing.
    for (int x = -(scroll % width) - width; x < field.right() + width; x += width) {
        put(sprite, {x + width / 2, bottom - sprite.height() + sprite.height() / 2});
    }
}

void Canvas::dot(Point place, Color color, int size) const {
    sheet.fill(Range::at(place + offset, {size, size}), color);
}

void Canvas::label(std::string_view text, Point anchor, Color color) const {
    for (const Point side : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}, Point{1, 1}}) {
        cellcade::drawPixelText(sheet, text, anchor + offset + side, art.ink, cellcade::Align::Center);
    }
    cellcade::drawPixelText(sheet, text, anchor + offset, color, cellcade::Align::Center);
}

} // namespace hindenburg
