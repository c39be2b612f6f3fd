#pragma once

#include "sudoku/play/draft.hpp"
#include "sudoku/play/jobs.hpp"

namespace sudoku {

enum class Mode : std::uint8_t {
    Waiting, ///< For the first puzzle.
    Play,
    Edit,   ///< Typing a puzzle in. The one in play is kept meanwhile.
    Review, ///< Walking through the steps. The player's entries are kept meanwhile.
};

/// By Mode, for Workbook::mode.
inline constexpr std::array<const char*, 4> modeNames{"waiting", "play", "edit", "review"};

struct PrintedPuzzle : GradedPuzzle {
    void persist(cellcade::Archive& archive);
};

/// The part of the state that undo and redo leave alone.
struct Lasting {
    int seconds = 0;
    /// Whether finishing earns a best time: the puzzle was dealt here, and the player has had no help with it.
    bool ranked = false;
    /// Has no technique until the puzzle is rated.
    Grade grade;

    Marking marking = Marking::ByHand;
    bool highlights = true;
    /// Whether digits make pencil marks.
    bool pencil = false;

    /// From the givens to the solution, once they have been asked for.
    Shared<std::vector<SavedStep>> steps;
    Shared<Collection> collection;
    /// The entry of the collection that was chosen last, or -1.
    int chosen = -1;
    /// What the Print sheet shows instead of the puzzle in play.
    Shared<std::vector<PrintedPuzzle>> booklet;

    void persist(cellcade::Archive& archive);
};

struct State {
    Mode mode = Mode::Waiting;
    Attempt attempt;
    std::optional<Hint> hint;
    Draft draft;
    int cursor = 0;
    /// The step on show in Mode::Review.
    int reviewed = 0;
    Lasting lasting;

    /// The givens on show: the draft's while editing.
    const Puzzle& givens() const { return mode == Mode::Edit ? draft.givens() : attempt.givens(); }
    /// The position just before the reviewed step.
    Board reviewedBoard() const;

    void persist(cellcade::Archive& archive);
};

} // namespace sudoku
