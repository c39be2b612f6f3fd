#pragma once

#include <cellcade/sheet.hpp>

#include <string_view>

namespace cellcade {

/// Letters are five cells wide and seven high, with one cell between them.
inline constexpr Size pixelGlyph{5, 7};

constexpr int pixelTextWidth(std::string_view text) {
    return text.empty() ? 0 : static_cast<int>(text.size()) * (pixelGlyph.width + 1) - 1;
}

/// Writes capitals, digits and common punctuation by filling cells. `anchor` is the top of the text, at its left,
/// centre or right according to `align`.
void drawPixelText(Sheet& sheet, std::string_view text, Point anchor, Color color, Align align = Align::Left);

} // namespace cellcade
