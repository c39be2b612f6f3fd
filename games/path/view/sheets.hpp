#pragma once

#include "path/play/state.hpp"

#include <cellcade/workbook.hpp>

namespace path {

inline constexpr std::string_view gridSheet = "Grid";
inline constexpr std::string_view panelSheet = "Panel";
inline constexpr std::string_view compareSheet = "Compare";
inline constexpr std::string_view terrainSheet = "Terrain";

/// The panel's editable cells.
inline constexpr Range speedInput{6, 4, 5, 1};
inline constexpr Range weightInput{11, 14, 2, 1};
inline constexpr Range widthInput{3, 20, 4, 1};
inline constexpr Range heightInput{9, 20, 4, 1};

/// The terrain whose cost is typed into this cell, if any.
std::optional<int> terrainOfInput(std::string_view sheet, Point cell);

/// The sheets refer to `state`.
void paintSheets(cellcade::Workbook& book, const State& state);

void addGrid(cellcade::Workbook& book, const State& state);
void addPanel(cellcade::Workbook& book, const State& state);

} // namespace path
