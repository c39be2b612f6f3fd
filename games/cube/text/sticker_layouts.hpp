#pragma once

#include "cube/text/sticker_line.hpp"

namespace cube {

/// A cube, and the kind of letters that it was given in.
struct WrittenCube {
    Stickers stickers;
    Spelling spelling = Spelling::Faces;
};

/// Reads 54 stickers from `lines`, none of them blank: in order, under the names of their faces, or drawn as a net.
/// Throws Error, naming the place. The cube may be an impossible one.
WrittenCube readStickers(std::span<const StickerLine> lines);

/// The number of stickers that a row with `count` of them was meant to have: whole rows of faces.
constexpr int intendedCount(int count) {
    return (count + 1) / 3 * 3;
}

/// Nine lines that `readStickers` reads back: the top, then the left, front, right and back, then the bottom.
std::string toNet(const WrittenCube& cube);

} // namespace cube
