#pragma once

#include "cube/stickers/stickers.hpp"

#include <cellcade/sheet.hpp>

namespace cube {

/// A cube at one moment.
struct Pose {
    Stickers cube;
    /// The move that has an arrow, and how much of it has been made, from 0 to 1.
    std::optional<Move> move;
    double fraction = 0;
    /// These get a question mark.
    StickerSet suspects = 0;
    /// These get a dot: the piece that the steps are bringing home.
    StickerSet followed = 0;
    bool letters = false;
};

/// The cube in perspective, drawn in a square of cells that is already filled with a fixed colour.
struct SolidView {
    cellcade::Range frame;
    /// An opaque cube shows its top, front and right. A transparent one, seen from the same place, shows the other
    /// three faces through those.
    bool transparent = false;

    void draw(cellcade::Sheet& sheet, const Pose& pose) const;
    /// The sticker that shows at a cell while the cube is at rest.
    std::optional<int> stickerAt(cellcade::Point cell) const;
};

} // namespace cube
