#pragma once

#include "cube/stickers/stickers.hpp"

namespace cube {

/// The order in which the guide takes the faces.
inline constexpr std::array<Face, faceCount> guideOrder{Face::F, Face::R, Face::B, Face::L, Face::U, Face::D};

/// The rotations that bring a face to the front, upright.
Moves holdFor(Face face);

/// How to take hold of the real cube in order to copy `face`, coming from the face before it.
std::string guideFor(Face face, const Stickers& cube);

/// Where someone has got to in copying the colours of a real cube.
struct Colouring {
    Colour brush = Colour::White;
    /// The sticker that the next letter goes to.
    int cursor = stickerOn(Face::F, 0);
    /// The centres that we have filled in and the user has not yet confirmed by colouring their faces.
    StickerSet guessed = 0;

    Face face() const { return faceOfSticker(cursor); }

    /// Blanks all but the centres, and starts the guide again.
    void clear(Stickers& cube);
    /// A centre that is given another colour takes the guessed ones with it, as on the usual cube.
    void paint(Stickers& cube, int sticker, Colour colour);
    /// Through the stickers in the guide's order, wrapping round.
    void advance(int stickers);
    /// To the first sticker of the face that is `faces` further on.
    void advanceFaces(int faces);
    /// To the next blank sticker or, if there is none, to the front centre.
    void seekBlank(const Stickers& cube);

    void persist(cellcade::Archive& archive);
};

} // namespace cube
