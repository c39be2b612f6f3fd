#pragma once

#include "cube/window/desk.hpp"

#include <cellcade/sheet.hpp>

namespace cube {

/// The left of the Cube sheet: each face upright on its own, with its neighbours' colours round it and buttons to turn
/// it, and beneath them the paints with their counts.
void paintFlatFaces(cellcade::Sheet& sheet, const Desk& desk);

/// The cells of a sticker on its flat face.
cellcade::Range cellsOf(int sticker);

std::optional<int> flatStickerAt(cellcade::Point cell);

/// The meaning of a cell on one of the strips round a face; empty anywhere else.
std::string describeNeighbourAt(const Desk& desk, cellcade::Point cell);

/// The sticker that is drawn next to this one: "left", "right", "up" or "down". Wraps round.
int stickerBeside(int sticker, std::string_view way);

} // namespace cube
