#pragma once

#include "render/theme.hpp"

#include <QIcon>

#include <string_view>

namespace cellcade::gui {

/// Gives every widget of the application the theme's colours and the product's typeface.
void applyTheme(const render::Theme& theme);

/// The toolbar's picture for a common action, drawn in `color`. Null if it has none.
QIcon actionIcon(std::string_view action, QRgb color);

QIcon applicationIcon();

} // namespace cellcade::gui
