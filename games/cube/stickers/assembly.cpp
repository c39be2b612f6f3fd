#include "cube/stickers/assembly.hpp"

namespace cube {
namespace {

/// Where side `side` of a piece lies, among the stickers of the place that holds it with this twist.
int stickerFor(int place, int side, int twist) {
    const std::span<const int> stickers = pieceStickers[place];
    const auto sides = static_cast<int>(stickers.size());
    return stickers[side + twist < sides ? side + twist : side + twist - sides];
}

Colour colourOfSide(const Stickers& scheme, int home, int side) {
    return scheme.centre(faceOfSticker(pieceStickers[home][side]));
}

} // namespace

std::optional<Piece> pieceAt(const Stickers& stickers, int place) {
    const bool corner = place < cornerCount;
    const int sides = corner ? 3 : 2;
    for (int twist = 0; twist < sides; ++twist) {
        for (int home = corner ? 0 : cornerCount; home < (corner ? cornerCount : cornerCount + edgeCount); ++home) {
            int side = 0;
            while (side < sides && stickers[stickerFor(place, side, twist)] == colourOfSide(stickers, home, side)) {
                ++side;
            }
            if (side == sides) {
                return Piece{home, twist};
            }
        }
    }
    return std::nullopt;
}

std::optional<Cubies> toCubies(const Stickers& stickers) {
    if (!stickers.centresDiffer()) {
        return std::nullopt;
    }
    Cubies cubies;
    std::array<bool, pieceStickers.size()> seen{};
    for (int place = 0; place < std::ssize(pieceStickers); ++place) {
        const std::optional<Piece> piece = pieceAt(stickers, place);
        if (!piece || seen[piece->home]) {
            return std::nullopt;
        }
        seen[piece->home] = true;
        if (place < cornerCount) {
            cubies.corners[place] = piece->home;
            cubies.twists[place] = piece->twist;
        } else {
            cubies.edges[place - cornerCount] = piece->home - cornerCount;
            cubies.flips[place - cornerCount] = piece->twist;
        }
    }
    return cubies;
}

bool isSolvable(const Stickers& stickers) {
    const std::optional<Cubies> cubies = toCubies(stickers);
    return cubies && isSolvable(*cubies);
}

Stickers toStickers(const Cubies& cubies, const Stickers& scheme) {
    Stickers stickers = scheme;
    const auto put = [&](int place, Piece piece) {
        for (int side = 0; side < std::ssize(pieceStickers[place]); ++side) {
            stickers[stickerFor(place, side, piece.twist)] = colourOfSide(scheme, piece.home, side);
        }
    };
    for (int corner = 0; corner < cornerCount; ++corner) {
        put(corner, {cubies.corners[corner], cubies.twists[corner]});
    }
    for (int edge = 0; edge < edgeCount; ++edge) {
        put(cornerCount + edge, {cornerCount + cubies.edges[edge], cubies.flips[edge]});
    }
    return stickers;
}

} // namespace cube
