#pragma once

#include "monopoly/window/preferences.hpp"

#include <cellcade/event.hpp>
#include <cellcade/workbook.hpp>

// The Players sheet sets up the next game. All that it edits is options.
namespace monopoly {

inline constexpr std::string_view playersSheet = "Players";

void paintPlayers(cellcade::Workbook& book, const Preferences& preferences, cellcade::Resources& resources);
void editPlayers(const cellcade::CellEdited& edit, const Preferences& preferences, cellcade::Context& context);

/// A whole number as people type one: "1,500", "$1500". Throws Error.
std::int64_t readTypedNumber(std::string_view text);

} // namespace monopoly
