#include "cube/stickers/stickers.hpp"

#include <cellcade/archive.hpp>

#include <algorithm>
#include <bit>

namespace cube {

std::string_view nameOf(Colour colour, Spelling spelling) {
    constexpr std::array<std::string_view, colourCount + 1> names{"white", "red",   "green",  "yellow", "orange",
                                                                  "blue",  "black", "violet", "blank"};
    const bool byFace = spelling == Spelling::Faces && indexOf(colour) < faceCount;
    return byFace ? faceLetters.substr(indexOf(colour), 1) : names[indexOf(colour)];
}

Stickers::Stickers() {
    for (int sticker = 0; sticker < stickerCount; ++sticker) {
        colours_[sticker] = static_cast<Colour>(sticker / stickersPerFace);
    }
}

int Stickers::count(Colour colour) const {
    return std::popcount(where(colour));
}

StickerSet Stickers::where(Colour colour) const {
    StickerSet set = 0;
    for (int sticker = 0; sticker < stickerCount; ++sticker) {
        set |= static_cast<StickerSet>(colours_[sticker] == colour) << sticker;
    }
    return set;
}

StickerSet Stickers::matching() const {
    StickerSet set = 0;
    for (const Face face : allFaces) {
        for (int sticker = stickerOn(face, 0); sticker < stickerOn(face, stickersPerFace); ++sticker) {
            set |= static_cast<StickerSet>(colours_[sticker] == centre(face)) << sticker;
        }
    }
    return set;
}

bool Stickers::centresDiffer() const {
    unsigned seen = 0;
    for (const Face face : allFaces) {
        seen |= centre(face) == Colour::Blank ? 0 : 1U << indexOf(centre(face));
    }
    return std::popcount(seen) == faceCount;
}

bool Stickers::hasCentresOf(const Stickers& other) const {
    return std::ranges::all_of(allFaces, [&](Face face) { return centre(face) == other.centre(face); });
}

Stickers Stickers::after(const Shuffle& shuffle) const {
    Stickers moved = *this;
    moved.colours_ = shuffle.applyTo(colours_);
    return moved;
}

Stickers Stickers::withFaceSpun(Face face, int quarters) const {
    Stickers spun = *this;
    if (quarters % 4 != 0) {
        const Shuffle& turn = Shuffle::of(Move{face}.by(quarters % 4));
        for (int sticker = stickerOn(face, 0); sticker < stickerOn(face, stickersPerFace); ++sticker) {
            spun[sticker] = colours_[turn.sourceOf(sticker)];
        }
    }
    return spun;
}

std::string Stickers::toText(Spelling spelling) const {
    const std::string_view letters = spelling == Spelling::Faces ? faceLetters : colourLetters;
    std::string text;
    for (const Colour colour : colours_) {
        text += indexOf(colour) < std::ssize(letters) ? letters[indexOf(colour)] : '.';
    }
    return text;
}

void Stickers::persist(cellcade::Archive& archive) {
    archive.field("colours", colours_, Colour::White, Colour::Blank);
}

} // namespace cube
