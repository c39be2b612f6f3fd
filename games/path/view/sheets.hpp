#pragma once

#include "path/play/state.hpp"

#include <cellcade/workbook.hpp>

namespace path {

inline constexpr std::string_view gridSheet = "Grid";
/// The controls, laid out to go beneath a sheet and to go beside one.
inline constexpr std::string_view panelSheet = "Panel";
inline constexpr std::string_view sidePanelSheet = "Side panel";
inline constexpr std::string_view compareSheet = "Compare";
inline constexpr std::string_view terrainSheet = "Terrain";

/// A panel's editable cells.
struct PanelInputs {
    Range speed;
    Range weight;
    Range width;
    Range height;
};
PanelInputs panelInputs(std::string_view panel);

/// The terrain whose cost is typed into this cell, if any.
std::optional<int> terrainOfInput(std::string_view sheet, Point cell);

/// The sheets refer to `state`.
void paintSheets(cellcade::Workbook& book, const State& state);

void addGrid(cellcade::Workbook& book, const State& state);
void addPanel(cellcade::Workbook& book, std::string_view panel, const State& state);
void attachPanel(cellcade::Sheet& sheet, std::string_view panel = panelSheet);

} // namespace path
