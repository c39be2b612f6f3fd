#pragma once

#include "cube/methods/solving.hpp"
#include "cube/stickers/diagnosis.hpp"
#include "cube/window/animation.hpp"
#include "cube/window/colouring.hpp"

namespace cube {

/// The values of the options, which `paint` cannot ask the engine for.
struct Settings {
    Method method = Method::Fast;
    std::string speed;
    bool letters = false;
};

/// All that is on the user's desk: the cube, and the steps for it or the paints. The sheets are pictures of this.
struct Desk {
    /// As it is now, with `done` of the steps made.
    Stickers cube;
    /// Set while keys and clicks colour the cube instead of turning it.
    std::optional<Colouring> colouring;
    Steps steps;
    int done = 0;
    /// While the steps play themselves, the ticks until the next.
    std::optional<int> countdown;
    bool solving = false;

    Animation animation;
    /// Whether the moves in `animation` are the latest steps.
    bool animatingSteps = false;

    /// Derived from `cube`.
    std::optional<Fault> fault;
    Settings settings;

    int stepCount() const { return static_cast<int>(steps.size()); }
    /// The step that the words are about: the one being animated, or else the next. `stepCount()` at the end.
    int stepOnShow() const;
    /// The cube just before step `index`, or at the end for `stepCount()`.
    Stickers cubeBefore(int index) const;
    /// The rotations by which the picture differs from the cube, to face the side that is being coloured.
    Moves hold() const;
    /// The fault, unless it is only that there is more to colour.
    const Fault* mistake() const { return fault && fault->kind != Fault::Kind::Unfinished ? &*fault : nullptr; }
    bool isSuspect(int sticker) const { return mistake() != nullptr && (fault->suspects & setOf(sticker)) != 0; }

    void persist(cellcade::Archive& archive);
};

} // namespace cube
