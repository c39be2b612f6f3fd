#pragma once

#include "monopoly/window/sitting.hpp"

#include <cellcade/workbook.hpp>

namespace monopoly {

/// Every action, the newest first.
void paintLog(cellcade::Workbook& book, const Sitting& sitting);

/// Each player's net worth after each round, as a chart over a table.
void paintWorth(cellcade::Workbook& book, const Sitting& sitting);

/// The log as a text file.
std::string logText(const Sitting& sitting);

} // namespace monopoly
