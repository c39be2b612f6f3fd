#pragma once

#include "cube/stickers/stickers.hpp"

namespace cube {

/// What the stickers at one place turn out to be.
struct Piece {
    /// Its place on the solved cube, as an index into `pieceStickers`.
    int home = 0;
    /// As Cubies::twists or Cubies::flips.
    int twist = 0;
};

/// The piece at `place`, an index into `pieceStickers`; none if a cube with these centres has no such piece.
std::optional<Piece> pieceAt(const Stickers& stickers, int place);

/// The pieces behind the stickers, if the centres differ and every piece is there once. They may yet be flipped,
/// twisted or swapped.
std::optional<Cubies> toCubies(const Stickers& stickers);

/// Whether turns can solve it.
bool isSolvable(const Stickers& stickers);

/// How `cubies` looks on a cube with the centres of `scheme`.
Stickers toStickers(const Cubies& cubies, const Stickers& scheme = {});

} // namespace cube
