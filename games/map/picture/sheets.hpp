#pragma once

#include "map/picture/layers.hpp"

#include <cellcade/workbook.hpp>

namespace map {

struct View {
    /// Off shows the bare numbers.
    bool colors = true;
    bool relief = true;
    bool gridLines = false;
    /// Cells that are large enough to read even with their colours on.
    bool roomy = false;
};

/// A sheet named after the layer, with a number in each cell. The world must outlive it.
cellcade::Sheet& addLayerSheet(cellcade::Workbook& book, const World& world, Layer layer, const View& view);

struct LegendEntry {
    int number;
    std::string label;
    Color color;
};

std::vector<LegendEntry> legendOf(Layer layer);

} // namespace map
