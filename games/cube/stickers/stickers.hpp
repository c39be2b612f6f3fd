#pragma once

#include "cube/stickers/move.hpp"

namespace cube {

/// The first six are the usual scheme, in the order of Face. Some cubes have one of the next two in place of one.
enum class Colour : std::uint8_t { White, Red, Green, Yellow, Orange, Blue, Black, Violet, Blank };
/// Without Blank, which is a sticker that has yet to be coloured.
inline constexpr int colourCount = 8;
inline constexpr std::string_view colourLetters = "WRGYOBKV";

constexpr int indexOf(Colour colour) {
    return static_cast<int>(colour);
}

/// How a user names stickers: by colour, or by the face that has that colour in the usual scheme.
enum class Spelling : std::uint8_t { Colours, Faces };

/// "white", or "U".
std::string_view nameOf(Colour colour, Spelling spelling = Spelling::Colours);

/// What can be seen of a cube as it is held. It may be in any colours, half entered or impossible. By default it is
/// solved, with white on top and green in front.
class Stickers {
public:
    Stickers();

    Colour& operator[](int sticker) { return colours_[sticker]; }
    Colour operator[](int sticker) const { return colours_[sticker]; }
    Colour centre(Face face) const { return colours_[centreOf(face)]; }
    int count(Colour colour) const;
    StickerSet where(Colour colour) const;
    /// The stickers that have the colour of their face's centre.
    StickerSet matching() const;
    /// Whether every face is one colour.
    bool isSolved() const { return matching() == setOf(stickerCount) - 1 && centresDiffer(); }
    /// Whether the centres are six different colours.
    bool centresDiffer() const;
    bool hasCentresOf(const Stickers& other) const;

    Stickers after(const Shuffle& shuffle) const;
    Stickers after(Move move) const { return after(Shuffle::of(move)); }
    Stickers after(std::span<const Move> moves) const { return after(Shuffle(moves)); }
    /// With the nine stickers of one face, and no others, turned clockwise.
    Stickers withFaceSpun(Face face, int quarters) const;

    /// 54 letters, with a dot for a blank. Spelling::Faces has letters for only the usual six colours.
    std::string toText(Spelling spelling) const;

    void persist(cellcade::Archive& archive);
    bool operator==(const Stickers&) const = default;

private:
    std::array<Colour, stickerCount> colours_{};
};

} // namespace cube
