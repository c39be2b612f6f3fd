#pragma once

#include "cube/stickers/stickers.hpp"

#include <cellcade/color.hpp>

namespace cube {

/// A cube looks the same in either theme.
inline constexpr cellcade::Color plastic = cellcade::rgb(0x12151b);
inline constexpr cellcade::Color backdrop = cellcade::rgb(0x39455a);
inline constexpr cellcade::Color chalk = cellcade::rgb(0xffffff);
/// No sticker has this colour.
inline constexpr cellcade::Color arrowPaint = cellcade::rgb(0x3cf0ff);

constexpr cellcade::Color paintOf(Colour colour) {
    constexpr std::array<std::uint32_t, colourCount + 1> paints{0xfafafa, 0xd42a34, 0x1fab56, 0xffdc2b, 0xff8a1f,
                                                                0x2468e0, 0x30333b, 0x9145d1, 0x79808c};
    return cellcade::rgb(paints[indexOf(colour)]);
}

/// For letters and marks on a sticker.
constexpr cellcade::Color inkOn(Colour colour) {
    const bool light =
        colour == Colour::White || colour == Colour::Yellow || colour == Colour::Orange || colour == Colour::Green;
    return light ? plastic : chalk;
}

} // namespace cube
