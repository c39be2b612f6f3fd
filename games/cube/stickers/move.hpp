#pragma once

#include "cube/stickers/geometry.hpp"

#include <optional>
#include <string>
#include <vector>

namespace cellcade {
class Archive;
}

namespace cube {

/// Which layers a move takes, counted from its face.
enum class Grip : std::uint8_t { Outer, Wide, Slice, Whole };
inline constexpr int gripCount = 4;

/// Anything that notation has a letter for. A Turn is the kind that the searches use: an outer layer alone.
struct Move {
    Face face = Face::U;
    Grip grip = Grip::Outer;
    /// 1, 2 or 3 quarters, clockwise as seen from `face`.
    std::uint8_t quarters = 1;

    constexpr bool isRotation() const { return grip == Grip::Whole; }
    /// Whether it moves the layer at `depth`: 1 at its face, 0 in the middle, -1 opposite.
    constexpr bool takes(int depth) const {
        return isRotation() || (depth == 1 && grip != Grip::Slice) || (depth == 0 && grip != Grip::Outer);
    }
    constexpr Move by(int count) const { return {face, grip, static_cast<std::uint8_t>(count)}; }

    void persist(cellcade::Archive& archive);
    bool operator==(const Move&) const = default;
};

using Moves = std::vector<Move>;

constexpr Move moveOf(Turn turn) {
    return Move{faceOf(turn)}.by(quartersOf(turn));
}

constexpr Move inverse(Move move) {
    return move.by(4 - move.quarters);
}

/// The clockwise quarter turn with this letter. Faces in lower case are wide; slices and rotations take either case.
std::optional<Move> moveForLetter(char letter);

/// "R", "r2", "M'", "y".
std::string nameOf(Move move);
/// Names with spaces between them.
std::string toText(std::span<const Move> moves);

/// The 24 ways to turn the whole cube, each in the fewest rotations, starting with none.
const std::vector<Moves>& allHolds();

/// A rearrangement of the stickers: for each, the place that it comes from.
class Shuffle {
public:
    /// Leaves everything where it is.
    Shuffle();
    explicit Shuffle(std::span<const Move> moves);
    static const Shuffle& of(Move move);

    int sourceOf(int sticker) const { return sources_[sticker]; }

    template <class Item>
    std::array<Item, stickerCount> applyTo(const std::array<Item, stickerCount>& items) const {
        std::array<Item, stickerCount> moved{};
        for (int sticker = 0; sticker < stickerCount; ++sticker) {
            moved[sticker] = items[sources_[sticker]];
        }
        return moved;
    }

    bool operator==(const Shuffle&) const = default;

private:
    explicit Shuffle(Move move);

    std::array<std::uint8_t, stickerCount> sources_{};
};

} // namespace cube
