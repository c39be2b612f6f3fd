#pragma once

#include <cellcade/color.hpp>

#include <QRgb>

#include <array>

namespace cellcade::render {

/// What the shared palette looks like, in light or dark.
struct Theme {
    static const Theme& light();
    static const Theme& dark();

    std::array<QRgb, 16> palette;
    QRgb gridLine;
    /// Menus, bars and headers.
    QRgb chrome;

    QRgb operator[](Color color) const {
        const auto bits = static_cast<std::uint32_t>(color);
        return isFixed(color) ? bits : palette[bits % palette.size()];
    }

    /// The colour of text that asks for `wanted` on `fill`.
    QRgb ink(Color wanted, QRgb fill) const;
};

/// From `from` at 0 to `to` at 100.
QRgb blend(QRgb from, QRgb to, int percent);

} // namespace cellcade::render
