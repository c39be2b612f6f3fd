#pragma once

#include "cube/pieces/cubies.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace cube {

/// Stickers are numbered face by face in the order of Face, and row by row on a face as it is seen from outside. The
/// four sides are seen with U above them, U with B above it, and D with F above it.
inline constexpr int stickerCount = 54;
inline constexpr int stickersPerFace = 9;

inline constexpr std::array<Face, faceCount> allFaces{Face::U, Face::R, Face::F, Face::D, Face::L, Face::B};
inline constexpr std::string_view faceLetters = "URFDLB";

constexpr int indexOf(Face face) {
    return static_cast<int>(face);
}

constexpr int stickerOn(Face face, int place) {
    return indexOf(face) * stickersPerFace + place;
}

constexpr int centreOf(Face face) {
    return stickerOn(face, 4);
}

constexpr Face faceOfSticker(int sticker) {
    return static_cast<Face>(sticker / stickersPerFace);
}

/// A set of stickers, one bit each.
using StickerSet = std::uint64_t;

constexpr StickerSet setOf(int sticker) {
    return StickerSet{1} << sticker;
}

constexpr StickerSet setOf(std::span<const int> stickers) {
    StickerSet set = 0;
    for (const int sticker : stickers) {
        set |= setOf(sticker);
    }
    return set;
}

constexpr StickerSet setOf(Face face) {
    return StickerSet{0x1ff} << stickerOn(face, 0);
}

/// `x` points right, `y` up and `z` at the holder. The unit is one piece, and the origin is the cube's core.
template <class Number>
struct Vector {
    Number x{};
    Number y{};
    Number z{};

    constexpr Vector operator+(Vector other) const { return {x + other.x, y + other.y, z + other.z}; }
    constexpr Vector operator-(Vector other) const { return {x - other.x, y - other.y, z - other.z}; }
    constexpr Vector operator*(Number factor) const { return {x * factor, y * factor, z * factor}; }
    constexpr Number dot(Vector other) const { return x * other.x + y * other.y + z * other.z; }
    constexpr Vector cross(Vector other) const {
        return {y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x};
    }
    /// Turned clockwise, as seen from the tip of the unit vector `axis`, by the angle with this cosine and sine.
    constexpr Vector turned(Vector axis, Number cosine, Number sine) const {
        return *this * cosine + cross(axis) * sine + axis * (dot(axis) * (1 - cosine));
    }
    bool operator==(const Vector&) const = default;
};

constexpr Vector<int> outwardOf(Face face) {
    constexpr std::array<Vector<int>, faceCount> outward{
        {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}, {0, -1, 0}, {-1, 0, 0}, {0, 0, -1}}};
    return outward[indexOf(face)];
}

/// The faces above, to the right of, below and to the left of a face that is seen upright.
constexpr std::array<Face, 4> neighboursOf(Face face) {
    using enum Face;
    constexpr std::array<std::array<Face, 4>, faceCount> neighbours{
        {{B, R, F, L}, {U, B, D, F}, {U, R, D, L}, {F, R, B, L}, {U, F, D, B}, {U, L, D, R}}};
    return neighbours[indexOf(face)];
}

/// The centre of the piece that carries a sticker.
constexpr Vector<int> positionOf(int sticker) {
    const Face face = faceOfSticker(sticker);
    const int place = sticker % stickersPerFace;
    return outwardOf(face) + outwardOf(neighboursOf(face)[1]) * (place % 3 - 1) +
           outwardOf(neighboursOf(face)[2]) * (place / 3 - 1);
}

/// The sticker that faces `outward` on the piece at `position`.
constexpr int stickerAt(Vector<int> position, Vector<int> outward) {
    Face face = Face::U;
    for (const Face candidate : allFaces) {
        face = outwardOf(candidate) == outward ? candidate : face;
    }
    const int column = position.dot(outwardOf(neighboursOf(face)[1])) + 1;
    const int row = position.dot(outwardOf(neighboursOf(face)[2])) + 1;
    return stickerOn(face, row * 3 + column);
}

/// The stickers of the place that lies between the named faces, such as "URF", in that order.
template <std::size_t Sides>
constexpr std::array<int, Sides> stickersOfPlace(std::string_view name) {
    const auto outward = [](char letter) { return outwardOf(allFaces[faceLetters.find(letter)]); };
    Vector<int> position;
    for (const char letter : name) {
        position = position + outward(letter);
    }
    std::array<int, Sides> stickers{};
    for (std::size_t side = 0; side < Sides; ++side) {
        stickers[side] = stickerAt(position, outward(name[side]));
    }
    return stickers;
}

/// The stickers of every place of one kind. `names` has one space after each name but the last.
template <std::size_t Sides, std::size_t Count>
constexpr std::array<std::array<int, Sides>, Count> stickersOfPlaces(std::string_view names) {
    std::array<std::array<int, Sides>, Count> places{};
    for (std::size_t place = 0; place < Count; ++place) {
        places[place] = stickersOfPlace<Sides>(names.substr(place * (Sides + 1), Sides));
    }
    return places;
}

/// In the order of Corner and of Edge.
inline constexpr auto cornerStickers = stickersOfPlaces<3, cornerCount>("URF UFL ULB UBR DFR DLF DBL DRB");
inline constexpr auto edgeStickers = stickersOfPlaces<2, edgeCount>("UR UF UL UB DR DF DL DB FR FL BL BR");

/// Every corner's stickers, and then every edge's.
inline constexpr auto pieceStickers = [] {
    std::array<std::span<const int>, cornerCount + edgeCount> pieces;
    for (int place = 0; place < cornerCount; ++place) {
        pieces[place] = cornerStickers[place];
    }
    for (int place = 0; place < edgeCount; ++place) {
        pieces[cornerCount + place] = edgeStickers[place];
    }
    return pieces;
}();

} // namespace cube
