#pragma once

#include <cellcade/sheet.hpp>

#include <array>

namespace cellcade {

/// Paints a face with 1 to 6 pips, or a blank one for 0. It is three places across and down, each `scale` cells square.
inline void paintDie(Sheet& sheet, Point corner, int pips, int scale = 1, int pipSize = 12) {
    // The nine places of a face, row by row, as bits.
    constexpr std::array faces{0, 0020, 0104, 0124, 0505, 0525, 0555};
    for (int place = 0; place < 9; ++place) {
        sheet.write(Range::at(corner + Point{place % 3, place / 3} * scale, {scale, scale}),
                    (faces.at(pips) >> place & 1) != 0 ? "●" : "",
                    {.fill = rgb(0xffffff), .size = pipSize, .align = Align::Center});
    }
    sheet.border(Range::at(corner, {3 * scale, 3 * scale}), {.color = Color::Muted, .width = scale});
}

} // namespace cellcade
