#pragma once

#include "cube/stickers/assembly.hpp"
#include "cube/text/notation.hpp"

namespace cube {

inline Stickers scrambled(std::string_view moves) {
    return Stickers().after(parseMoves(moves));
}

/// Any solvable cube, in any arrangement of any six colours.
inline Stickers anyCube(cellcade::Random& random) {
    std::array<int, colourCount> colours{0, 1, 2, 3, 4, 5, 6, 7};
    random.shuffle(colours);
    Stickers scheme;
    for (const Face face : allFaces) {
        scheme[centreOf(face)] = static_cast<Colour>(colours[indexOf(face)]);
    }
    return toStickers(randomCubies(random), scheme);
}

} // namespace cube
