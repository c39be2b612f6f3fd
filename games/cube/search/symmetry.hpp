#pragma once

#include "cube/pieces/cubies.hpp"
#include "cube/search/turn_set.hpp"

namespace cube::search {

/// A rotation or reflection of the whole cube. If some turns solve a cube, their images solve its image.
class Symmetry {
public:
    /// The first 16 keep the U-D axis, and so the subgroup. Each bit of such a number is one reflection, and they are
    /// made from the lowest bit up.
    static constexpr int uprightCount = 16;
    static constexpr int count = 48;

    static const Symmetry& numbered(int number);
    /// The rotation that takes U to R, R to F and F to U, made 0, 1 or 2 times.
    static const Symmetry& tilt(int times) { return numbered(times * uprightCount); }

    /// The number of the symmetry that undoes this one.
    int inverse() const { return inverse_; }

    Turn operator()(Turn turn) const { return turns_[static_cast<int>(turn)]; }

    Cubies operator()(const Cubies& cube) const {
        Cubies image;
        for (int place = 0; place < cornerCount; ++place) {
            const Image& to = corners_[place];
            const Image& piece = corners_[cube.corners[place]];
            image.corners[to.place] = piece.place;
            image.twists[to.place] = (3 + to.stickers[cube.twists[place]] - piece.stickers[0]) % 3;
        }
        for (int place = 0; place < edgeCount; ++place) {
            const Image& to = edges_[place];
            const Image& piece = edges_[cube.edges[place]];
            image.edges[to.place] = piece.place;
            image.flips[to.place] = to.stickers[cube.flips[place]] ^ piece.stickers[0];
        }
        return image;
    }

private:
    /// Where a place goes, and which sticker of the new place each of its stickers becomes.
    struct Image {
        std::uint8_t place = 0;
        std::array<std::uint8_t, 3> stickers{};
    };

    explicit Symmetry(int number);

    std::array<Turn, turnCount> turns_{};
    std::array<Image, cornerCount> corners_{};
    std::array<Image, edgeCount> edges_{};
    int inverse_ = 0;
};

/// A cube that is its own image has solutions that are images of each other, and one of each family is enough. These
/// are the turns with which such a solution may begin, or end, given the first `symmetryCount` symmetries.
TurnSet distinctTurns(const Cubies& cube, int symmetryCount);

} // namespace cube::search
