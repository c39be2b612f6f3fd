#include "cube/window/colouring.hpp"

#include "cube/text/notation.hpp"

#include <cellcade/archive.hpp>

#include <algorithm>

namespace cube {
namespace {

bool isGuessed(StickerSet guessed, Face face) {
    return (guessed & setOf(centreOf(face))) != 0;
}

/// Of the ways to hold the usual cube that fit the confirmed centres, the one that changes the fewest guesses.
std::optional<Stickers> usualCubeLike(const Stickers& cube, StickerSet guessed) {
    std::optional<Stickers> best;
    int mostKept = -1;
    for (const Moves& hold : allHolds()) {
        const Stickers usual = Stickers().after(hold);
        const auto agrees = [&](Face face) { return usual.centre(face) == cube.centre(face); };
        // The top counts for more, because the guide has people keep it on top.
        const int kept = static_cast<int>(std::ranges::count_if(allFaces, agrees)) + (agrees(Face::U) ? 1 : 0);
        if (kept > mostKept &&
            std::ranges::all_of(allFaces, [&](Face face) { return isGuessed(guessed, face) || agrees(face); })) {
            mostKept = kept;
            best = usual;
        }
    }
    return best;
}

} // namespace

Moves holdFor(Face face) {
    constexpr std::array<std::string_view, faceCount> holds{"x'", "y", "", "x", "y'", "y2"};
    return parseMoves(holds[indexOf(face)]);
}

std::string guideFor(Face face, const Stickers& cube) {
    constexpr std::array<std::string_view, faceCount> approaches{
        "Spin the whole cube to the left once more, then tip it towards you,",
        "Spin the whole cube to the left,",
        "Hold your cube",
        "Tip the whole cube towards you twice,",
        "Spin the whole cube to the left again,",
        "Spin the whole cube to the left again,"};
    const auto centre = [&](Face which) {
        return cube.centre(which) == Colour::Blank ? "uncoloured" : nameOf(cube.centre(which));
    };
    return fmt::format("{} so that the {} centre faces you and the {} centre is on top.", approaches[indexOf(face)],
                       centre(face), centre(neighboursOf(face)[0]));
}

void Colouring::clear(Stickers& cube) {
    const Stickers scheme = cube.centresDiffer() ? cube : Stickers();
    guessed = 0;
    for (int sticker = 0; sticker < stickerCount; ++sticker) {
        const bool centre = sticker == centreOf(faceOfSticker(sticker));
        cube[sticker] = centre ? scheme[sticker] : Colour::Blank;
        guessed |= centre ? setOf(sticker) : 0;
    }
    cursor = stickerOn(guideOrder.front(), 0);
}

void Colouring::paint(Stickers& cube, int sticker, Colour colour) {
    const Colour old = cube[sticker];
    const int centre = centreOf(faceOfSticker(sticker));
    cube[sticker] = colour;
    guessed &= ~setOf(centre);
    if (sticker != centre || colour == Colour::Blank || colour == old) {
        return;
    }
    const std::optional<Stickers> usual = usualCubeLike(cube, guessed);
    for (const Face other : allFaces) {
        if (isGuessed(guessed, other) && (usual || cube.centre(other) == colour)) {
            cube[centreOf(other)] = usual ? usual->centre(other) : old;
        }
    }
}

void Colouring::advance(int stickers) {
    const auto rank = static_cast<int>(std::ranges::find(guideOrder, face()) - guideOrder.begin());
    const int next = (rank * stickersPerFace + cursor % stickersPerFace + stickers + stickerCount) % stickerCount;
    cursor = stickerOn(guideOrder[next / stickersPerFace], next % stickersPerFace);
}

void Colouring::advanceFaces(int faces) {
    advance(faces * stickersPerFace - cursor % stickersPerFace);
}

void Colouring::seekBlank(const Stickers& cube) {
    if (cube.count(Colour::Blank) == 0) {
        cursor = centreOf(Face::F);
        return;
    }
    while (cube[cursor] != Colour::Blank) {
        advance(1);
    }
}

void Colouring::persist(cellcade::Archive& archive) {
    archive.field("brush", brush, Colour::White, Colour::Blank);
    archive.field("cursor", cursor, 0, stickerCount - 1);
    archive.field("guessed", guessed);
}

} // namespace cube
