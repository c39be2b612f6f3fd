#include "cube/window/desk.hpp"

#include <cellcade/archive.hpp>

#include <algorithm>

namespace cube {

int Desk::stepOnShow() const {
    return animatingSteps ? std::max(0, done - animation.waiting()) : done;
}

Stickers Desk::cubeBefore(int index) const {
    Stickers then = cube;
    for (int step = done; step < index; ++step) {
        then = then.after(steps[step].move);
    }
    for (int step = done; step > index; --step) {
        then = then.after(inverse(steps[step - 1].move));
    }
    return then;
}

Moves Desk::hold() const {
    // The words for a repair name places as the cube is normally held.
    const bool repairing = fault && fault->kind == Fault::Kind::Parity;
    return colouring && !repairing ? holdFor(colouring->face()) : Moves();
}

void Desk::persist(cellcade::Archive& archive) {
    archive.field("cube", cube);
    archive.field("colouring", colouring);
    archive.field("steps", steps);
    archive.field("done", done, 0, stepCount());
    archive.field("countdown", countdown, 0, 1000);
    archive.field("solving", solving);
    archive.field("animation", animation);
    archive.field("animatingSteps", animatingSteps);
    if (archive.loading()) {
        fault = diagnose(cube);
    }
}

} // namespace cube
