#pragma once

#include <array>
#include <cstdint>

namespace cellcade {

/// A fixed colour, or one of the shared palette's, which follow the light or dark theme.
/// Use the palette for whatever is not a picture of something: text, panels, highlights.
enum class Color : std::uint32_t {
    None,   ///< No fill: the paper shows. As a text colour, whichever ink reads best on the cell's fill.
    Paper,  ///< A fill that looks like none, but hides the grid lines.
    Ink,    ///< Text and strong borders.
    Muted,  ///< Secondary text.
    Line,   ///< Light borders.
    Panel,  ///< Headings and side panels.
    Accent, ///< The product's green: what is chosen or comes next.
    AccentSoft,
    Blue,
    BlueSoft,
    Amber,
    AmberSoft,
    Red,
    RedSoft,
    Purple,
    PurpleSoft,
};

/// A fixed colour, as 0xRRGGBB.
constexpr Color rgb(std::uint32_t hex) {
    return static_cast<Color>(0xff000000 | hex);
}

constexpr bool isFixed(Color color) {
    return static_cast<std::uint32_t>(color) >= 0xff000000;
}

/// The shared palette in the light theme, which is also that of paper and of exports, as 0xAARRGGBB.
inline constexpr std::array<std::uint32_t, 16> lightPalette{
    0xffffffff, 0xffffffff, 0xff1f2328, 0xff636c76, // None, Paper, Ink, Muted
    0xffc3c9d0, 0xfff1f3f5, 0xff147a45, 0xffdaf1e3, // Line, Panel, Accent
    0xff1a5fc8, 0xffdfebfd, 0xffa86200, 0xfffdefc6, // Blue, Amber
    0xffc62a2f, 0xfffde0df, 0xff7544c4, 0xffebe2fb, // Red, Purple
};

/// The fixed colour that `color` is in the light theme.
constexpr Color inLightTheme(Color color) {
    return isFixed(color) ? color : rgb(lightPalette[static_cast<std::uint32_t>(color) % lightPalette.size()]);
}

/// Whether dark text reads better than light text on a fixed colour.
constexpr bool isPale(Color color) {
    const auto bits = static_cast<std::uint32_t>(color);
    return ((bits >> 16 & 0xff) * 11 + (bits >> 8 & 0xff) * 16 + (bits & 0xff) * 5) / 32 > 135;
}

/// Between two fixed colours: `from` at 0, `to` at 100.
constexpr Color mix(Color from, Color to, int percent) {
    std::uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const auto start = static_cast<int>(static_cast<std::uint32_t>(from) >> shift & 0xff);
        const auto end = static_cast<int>(static_cast<std::uint32_t>(to) >> shift & 0xff);
        mixed |= static_cast<std::uint32_t>(start + (end - start) * percent / 100) << shift;
    }
    return rgb(mixed);
}

} // namespace cellcade
