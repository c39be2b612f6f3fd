#include "cube/stickers/move.hpp"

#include <cellcade/archive.hpp>

#include <algorithm>
#include <numeric>

namespace cube {
namespace {

/// For each grip, the letter of each face. Slices and rotations have a letter from only one end of their axis.
constexpr std::array<std::string_view, gripCount> letters{faceLetters, "urfdlb", "..SEM.", "yxz..."};

} // namespace

void Move::persist(cellcade::Archive& archive) {
    archive.field("face", face, Face::U, Face::B);
    archive.field("grip", grip, Grip::Outer, Grip::Whole);
    archive.field("quarters", quarters, 1, 3);
    archive.require(letters[static_cast<int>(grip)][indexOf(face)] != '.', "a move has a letter");
}

std::optional<Move> moveForLetter(char letter) {
    if (const std::size_t other = std::string_view("mesXYZ").find(letter); other != std::string_view::npos) {
        letter = "MESxyz"[other];
    }
    for (int grip = 0; grip < gripCount && letter != '.'; ++grip) {
        if (const std::size_t face = letters[grip].find(letter); face != std::string_view::npos) {
            return Move{allFaces[face], static_cast<Grip>(grip)};
        }
    }
    return std::nullopt;
}

std::string nameOf(Move move) {
    std::string name(1, letters[static_cast<int>(move.grip)][indexOf(move.face)]);
    if (move.quarters > 1) {
        name += move.quarters == 2 ? '2' : '\'';
    }
    return name;
}

std::string toText(std::span<const Move> moves) {
    std::string text;
    for (const Move move : moves) {
        text += text.empty() ? "" : " ";
        text += nameOf(move);
    }
    return text;
}

const std::vector<Moves>& allHolds() {
    static const std::vector<Moves> holds = [] {
        std::vector<Moves> found{{}};
        std::vector<Shuffle> effects{{}};
        for (std::size_t next = 0; next < found.size(); ++next) {
            for (int turn = 0; turn < 9; ++turn) {
                Moves longer = found[next];
                longer.push_back(Move{allFaces[turn / 3], Grip::Whole}.by(turn % 3 + 1));
                if (const Shuffle effect(longer); std::ranges::find(effects, effect) == effects.end()) {
                    effects.push_back(effect);
                    found.push_back(longer);
                }
            }
        }
        return found;
    }();
    return holds;
}

Shuffle::Shuffle() {
    std::iota(sources_.begin(), sources_.end(), 0);
}

Shuffle::Shuffle(std::span<const Move> moves) : Shuffle() {
    for (const Move move : moves) {
        sources_ = of(move).applyTo(sources_);
    }
}

Shuffle::Shuffle(Move move) {
    const Vector<int> axis = outwardOf(move.face);
    for (int sticker = 0; sticker < stickerCount; ++sticker) {
        Vector<int> position = positionOf(sticker);
        Vector<int> outward = outwardOf(faceOfSticker(sticker));
        for (int quarter = 0; quarter < move.quarters && move.takes(position.dot(axis)); ++quarter) {
            position = position.turned(axis, 0, 1);
            outward = outward.turned(axis, 0, 1);
        }
        sources_[stickerAt(position, outward)] = sticker;
    }
}

const Shuffle& Shuffle::of(Move move) {
    static const auto shuffles = [] {
        std::array<std::array<Shuffle, turnCount>, gripCount> all;
        for (int grip = 0; grip < gripCount; ++grip) {
            for (int turn = 0; turn < turnCount; ++turn) {
                Move each = moveOf(static_cast<Turn>(turn));
                each.grip = static_cast<Grip>(grip);
                all[grip][turn] = Shuffle(each);
            }
        }
        return all;
    }();
    return shuffles[static_cast<int>(move.grip)][static_cast<int>(turnOf(move.face, move.quarters))];
}

} // namespace cube
