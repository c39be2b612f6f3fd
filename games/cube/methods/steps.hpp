#pragma once

#include "cube/stickers/stickers.hpp"

namespace cube {

/// A part of a solution. From TopCross on, they are the stages of the layers method, in order.
enum class Stage : std::uint8_t {
    Quick,
    Shortest,
    Pattern,
    TopCross,
    TopCorners,
    MiddleEdges,
    TurnOver,
    LastCross,
    LastFace,
    LastCorners,
    LastEdges,
};

std::string_view titleOf(Stage stage);
/// What the stage achieves.
std::string_view aimOf(Stage stage);
/// Both together.
std::string stageInWords(Stage stage);

/// A run of moves for a person to learn by heart.
struct Algorithm {
    Stage stage;
    std::string_view name;
    std::string_view moves;
    std::string_view when;
};

/// All that the layers method uses. Saves refer to them by place, so add new ones at the end.
std::span<const Algorithm> algorithms();

struct Step {
    Move move;
    Stage stage = Stage::Quick;
    /// The index of the algorithm that the move belongs to, if any.
    std::optional<int> algorithm;
    /// The colours of the piece that is being brought home; empty in a stage that deals with several at once.
    std::vector<Colour> piece;

    void persist(cellcade::Archive& archive);
};

using Steps = std::vector<Step>;

Moves movesOf(const Steps& steps);

/// What step `index` is for, if there is more to say than its stage does: "Green-red edge: Right slot, 2 of 7".
std::string purposeOf(const Steps& steps, int index);

} // namespace cube
