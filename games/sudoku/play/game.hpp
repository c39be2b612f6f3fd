#pragma once

#include "sudoku/play/state.hpp"

#include <cellcade/game.hpp>

namespace sudoku {

/// Turns events into changes of State. It ticks once a second.
class Game {
public:
    explicit Game(cellcade::Context& context);

    void update(const cellcade::Event& event, cellcade::Context& context);
    void paint(cellcade::Workbook& book) const;
    void persist(cellcade::Archive& archive) { state_.persist(archive); }

    cellcade::Status status() const;
    void restart(cellcade::Context& context);
    void carryOver(const Game& latest) { state_.lasting = latest.state_.lasting; }

private:
    using Context = cellcade::Context;

    // game.cpp: which event means what, and where puzzles come from.
    void act(std::string_view action, Context& context);
    bool actOnPuzzles(std::string_view action, Context& context);
    void point(const cellcade::Pointer& pointer, Context& context);
    void type(int cell, std::string_view text, Context& context);
    void finishJob(const cellcade::JobDone& done, Context& context);
    void readOptions(Context& context);
    void setMode(Mode mode, Context& context);
    void begin(const Puzzle& givens, const Grade& grade, Context& context);
    void beginEasy(Context& context);
    void openEditor(Context& context);
    void adopt(const Puzzle& givens, Context& context);
    void receive(const Shared<Collection>& collection, Context& context);
    void choose(int entry, Context& context);

    // game_modes.cpp: the actions of each mode.
    void actInPlay(std::string_view action, Context& context);
    void actInEdit(std::string_view action, Context& context);
    void actInReview(std::string_view action, Context& context);
    void moveCursor(std::string_view action);
    /// Makes the edit as one undo step, if it changes anything.
    void change(const std::function<void(Attempt&)>& edit, Context& context);
    void finish(Context& context) const;
    void changeDraft(const Puzzle& givens, Context& context);
    /// Leaves the cursor on the cell. 0 erases.
    void write(int cell, int digit, Context& context);
    void advanceHint(bool wholeSteps, Context& context);
    void dropHint(Context& context);
    void review(int step, Context& context);

    State state_;
};

} // namespace sudoku
