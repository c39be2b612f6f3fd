#pragma once

#include "sudoku/play/attempt.hpp"

namespace sudoku {

struct Hint {
    /// How much of the step has been told. A mistake is told at once: it is in `step.cells` and `step.sentence`.
    enum class Stage : std::uint8_t { Where, Technique, Step, Mistake };

    Stage stage = Stage::Where;
    SavedStep step;

    void persist(cellcade::Archive& archive);
};

/// Whatever is wrong in the attempt, or else its easiest step, told as far as `stage`. Gives nothing for a solved
/// puzzle, or once cancelled. A hint in stages, for a player without full marks, heads straight for the next digit.
std::optional<Hint> findHint(const Attempt& attempt, Marking marking, Hint::Stage stage,
                             const Cancelled& cancelled = {});

} // namespace sudoku
