#pragma once

#include "cube/pieces/turn.hpp"

#include <cellcade/random.hpp>

#include <array>
#include <cstdint>
#include <span>

namespace cube {

/// A corner is named by its faces, clockwise from the one on U or D.
enum class Corner : std::uint8_t { URF, UFL, ULB, UBR, DFR, DLF, DBL, DRB };
inline constexpr int cornerCount = 8;

/// An edge is named by its faces, the one on U or D first, or else the one on F or B.
enum class Edge : std::uint8_t { UR, UF, UL, UB, DR, DF, DL, DB, FR, FL, BL, BR };
inline constexpr int edgeCount = 12;

/// A cube as pieces in places, with the centres fixed; by default solved. It is also the rearrangement that makes that
/// cube from a solved one.
///
/// `corners[place]` is the piece at a place, numbered as in Corner. The sticker that comes first in that piece's name
/// lies on face number `twists[place]` (0, 1 or 2) of the place's name. Edges and their flips (0 or 1) are alike.
/// Every function here expects each piece to appear once.
struct Cubies {
    std::array<std::uint8_t, cornerCount> corners{0, 1, 2, 3, 4, 5, 6, 7};
    std::array<std::uint8_t, cornerCount> twists{};
    std::array<std::uint8_t, edgeCount> edges{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    std::array<std::uint8_t, edgeCount> flips{};

    bool operator==(const Cubies&) const = default;
};

/// The effect of `first` and then `second`.
constexpr Cubies operator*(const Cubies& first, const Cubies& second) {
    Cubies product;
    for (int place = 0; place < cornerCount; ++place) {
        const int source = second.corners[place];
        product.corners[place] = first.corners[source];
        product.twists[place] = (first.twists[source] + second.twists[place]) % 3;
    }
    for (int place = 0; place < edgeCount; ++place) {
        const int source = second.edges[place];
        product.edges[place] = first.edges[source];
        product.flips[place] = first.flips[source] ^ second.flips[place];
    }
    return product;
}

constexpr Cubies inverse(const Cubies& cube) {
    Cubies undone;
    for (int place = 0; place < cornerCount; ++place) {
        undone.corners[cube.corners[place]] = place;
        undone.twists[cube.corners[place]] = (3 - cube.twists[place]) % 3;
    }
    for (int place = 0; place < edgeCount; ++place) {
        undone.edges[cube.edges[place]] = place;
        undone.flips[cube.edges[place]] = cube.flips[place];
    }
    return undone;
}

/// What each turn does to a solved cube, in the order of Turn.
inline constexpr std::array<Cubies, turnCount> turnEffects = [] {
    // The four places of a face in clockwise order, and what a piece gains on reaching each.
    struct Rings {
        std::array<Corner, 4> corners;
        std::array<std::uint8_t, 4> twists;
        std::array<Edge, 4> edges;
        std::uint8_t flip;
    };
    using enum Corner;
    using enum Edge;
    constexpr std::array<Rings, faceCount> faces{{{{URF, UFL, ULB, UBR}, {0, 0, 0, 0}, {UR, UF, UL, UB}, 0},
                                                  {{URF, UBR, DRB, DFR}, {2, 1, 2, 1}, {UR, BR, DR, FR}, 0},
                                                  {{UFL, URF, DFR, DLF}, {2, 1, 2, 1}, {UF, FR, DF, FL}, 1},
                                                  {{DLF, DFR, DRB, DBL}, {0, 0, 0, 0}, {DF, DR, DB, DL}, 0},
                                                  {{ULB, UFL, DLF, DBL}, {2, 1, 2, 1}, {UL, FL, DL, BL}, 0},
                                                  {{UBR, ULB, DBL, DRB}, {2, 1, 2, 1}, {UB, BL, DB, BR}, 1}}};
    std::array<Cubies, turnCount> effects{};
    for (int face = 0; face < faceCount; ++face) {
        const Rings& rings = faces[face];
        Cubies quarter;
        for (int to = 0; to < 4; ++to) {
            const int from = (to + 3) % 4;
            quarter.corners[static_cast<int>(rings.corners[to])] = static_cast<std::uint8_t>(rings.corners[from]);
            quarter.twists[static_cast<int>(rings.corners[to])] = rings.twists[to];
            quarter.edges[static_cast<int>(rings.edges[to])] = static_cast<std::uint8_t>(rings.edges[from]);
            quarter.flips[static_cast<int>(rings.edges[to])] = rings.flip;
        }
        effects[face * 3] = quarter;
        effects[face * 3 + 1] = quarter * quarter;
        effects[face * 3 + 2] = quarter * quarter * quarter;
    }
    return effects;
}();

constexpr Cubies operator*(const Cubies& cube, Turn turn) {
    return cube * turnEffects[static_cast<int>(turn)];
}

constexpr Cubies operator*(Cubies cube, std::span<const Turn> turns) {
    for (const Turn turn : turns) {
        cube = cube * turn;
    }
    return cube;
}

/// The turns that undo `turns`.
Turns inverse(std::span<const Turn> turns);

/// 0 on a cube that can be solved; 1 if, in all, one corner has been twisted clockwise; 2 if anticlockwise.
int netTwist(const Cubies& cube);
/// Whether, in all, one edge has been flipped.
bool hasFlippedEdge(const Cubies& cube);
/// Whether, in all, two pieces have been swapped.
bool hasSwappedPair(const Cubies& cube);
/// Whether each piece appears once, in a real orientation, and none of the three faults above is there. Takes any
/// bytes.
bool isSolvable(const Cubies& cube);

/// Every solvable cube is equally likely.
Cubies randomCubies(cellcade::Random& random);

} // namespace cube
