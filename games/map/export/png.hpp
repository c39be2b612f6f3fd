#pragma once

#include <cellcade/color.hpp>
#include <cellcade/grid.hpp>

#include <string>

namespace map {

/// Red, green and blue.
using Rgb = std::array<std::uint8_t, 3>;
/// Red, green, blue and opacity.
using Rgba = std::array<std::uint8_t, 4>;

constexpr Rgb channelsOf(cellcade::Color fixed) {
    const auto bits = static_cast<std::uint32_t>(fixed);
    return {static_cast<std::uint8_t>(bits >> 16), static_cast<std::uint8_t>(bits >> 8),
            static_cast<std::uint8_t>(bits)};
}

std::string encodePng(const cellcade::Grid<Rgb>& pixels);
std::string encodePng(const cellcade::Grid<Rgba>& pixels);
/// 16-bit grey.
std::string encodePng(const cellcade::Grid<std::uint16_t>& pixels);

} // namespace map
