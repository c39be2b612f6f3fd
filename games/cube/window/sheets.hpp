#pragma once

#include "cube/window/desk.hpp"

#include <cellcade/workbook.hpp>

namespace cube {

inline constexpr std::string_view cubeSheet = "Cube";
inline constexpr std::string_view stepsSheet = "Steps";

/// The six faces, the two solid cubes, the paints and the guide. The sheets refer to `desk`.
void addCubeSheet(cellcade::Workbook& book, const Desk& desk);
/// The list of steps, the pane beside it, and the algorithms of the layers method.
void addStepSheets(cellcade::Workbook& book, const Desk& desk);

/// One line for the status bar.
std::string statusOf(const Desk& desk);

struct Hit {
    int sticker = 0;
    /// On one of the six flat faces, not on a solid cube.
    bool flat = false;
};

/// The sticker at a cell of the Cube sheet.
std::optional<Hit> hitAt(const Desk& desk, cellcade::Point cell);

} // namespace cube
