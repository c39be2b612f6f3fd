#pragma once

#include "map/picture/sheets.hpp"

#include <optional>

namespace map {

struct Brush {
    static constexpr std::array widths{1, 3, 7, 15, 31};

    /// None while dragging selects cells instead.
    std::optional<Terrain> terrain;
    int size = 1; ///< An index into `widths`.

    void persist(cellcade::Archive& archive);
};

/// The name of the pane that stands beside a layer.
std::string panelName(Layer layer);

/// Settings, stages, switches, the layer's legend and the exports.
void addPanel(cellcade::Workbook& book, Layer layer, const Recipe& recipe, const View& view, const Brush& brush);

/// Puts what was typed into a cell of a panel into the recipe. Throws Error.
void editRecipe(Recipe& recipe, Point cell, std::string_view text);

} // namespace map
