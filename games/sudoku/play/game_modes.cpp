#include "sudoku/play/game.hpp"
#include "sudoku/view/sheets.hpp"

#include <cellcade/text.hpp>

#include <utility>

namespace sudoku {
namespace {

/// The 7 of "digit-7", if `family` is "digit-".
std::optional<int> digitOf(std::string_view action, std::string_view family) {
    const auto digit = action.starts_with(family) ? cellcade::parseNumber<int>(action.substr(family.size())) : 0;
    return digit >= 1 && digit <= 9 ? digit : std::nullopt;
}

} // namespace

void Game::actInPlay(std::string_view action, Context& context) {
    Lasting& lasting = state_.lasting;
    const std::optional<int> digit = digitOf(action, "digit-");
    if (const std::optional<int> mark = lasting.pencil && digit ? digit : digitOf(action, "mark-")) {
        change([&](Attempt& attempt) { attempt.toggleMark({state_.cursor, *mark}, lasting.marking); }, context);
    } else if (digit || action == "erase" || action == "blank" || action == "back") {
        write(state_.cursor, digit.value_or(0), context);
    } else if (action == "pencil") {
        lasting.pencil = !lasting.pencil;
    } else if (action == "hint" || action == "step") {
        advanceHint(action == "step", context);
    } else if (action == "leave") {
        dropHint(context);
    } else if (action == "solve" && !state_.attempt.solved()) {
        lasting.ranked = false;
        change(&Attempt::fillIn, context);
        context.start(ExplainJob{{state_.attempt.givens()}});
    } else if (action == "steps" && lasting.steps->empty()) {
        lasting.ranked = lasting.ranked && state_.attempt.solved();
        context.start(ExplainJob{{state_.attempt.givens()}, true});
    } else if (action == "steps") {
        review(state_.reviewed, context);
    } else if (action == "edit") {
        openEditor(context);
    } else {
        moveCursor(action);
    }
}

void Game::actInEdit(std::string_view action, Context& context) {
    if (const std::optional<int> digit = digitOf(action, "digit-"); digit || action == "blank") {
        write(state_.cursor, digit.value_or(0), context);
        state_.cursor = std::min(state_.cursor + 1, 80);
    } else if (action == "erase" || action == "back") {
        // Typing stops on the last cell, so there the digit to take back may be under the cursor.
        const bool underCursor = action == "erase" || (state_.cursor == 80 && state_.draft.givens()[80] != 0);
        write(std::max(state_.cursor - (underCursor ? 0 : 1), 0), 0, context);
    } else if (action == "clear") {
        changeDraft({}, context);
        state_.cursor = 0;
    } else if (action == "edit-current") {
        changeDraft(state_.attempt.givens(), context);
    } else if (action == "play") {
        if (state_.draft.diagnosis().verdict != Diagnosis::Verdict::OneSolution) {
            throw cellcade::Error("a puzzle needs exactly one solution before it can be played");
        }
        adopt(Puzzle(state_.draft.givens()), context);
    } else if (action == "leave") {
        context.markUndo();
        state_.mode = Mode::Play;
    } else {
        moveCursor(action);
    }
}

void Game::actInReview(std::string_view action, Context& context) {
    if (action == "left" || action == "up") {
        review(state_.reviewed - 1, context);
    } else if (action == "right" || action == "down" || action == "step" || action == "blank") {
        review(state_.reviewed + 1, context);
    } else if (action == "leave" || action == "steps") {
        state_.mode = Mode::Play;
    } else if (action == "resume") {
        change([&](Attempt& attempt) { attempt.goOnFrom(state_.reviewedBoard()); }, context);
        state_.mode = Mode::Play;
    }
}

void Game::moveCursor(std::string_view action) {
    const auto towards = [&](std::string_view forwards, std::string_view backwards) {
        return 9 + static_cast<int>(action == forwards) - static_cast<int>(action == backwards);
    };
    const int row = (state_.cursor / 9 + towards("down", "up")) % 9;
    const int column = (state_.cursor % 9 + towards("right", "left")) % 9;
    state_.cursor = row * 9 + column;
}

void Game::change(const std::function<void(Attempt&)>& edit, Context& context) {
    Attempt changed = state_.attempt;
    edit(changed);
    if (changed == state_.attempt) {
        return;
    }
    context.markUndo();
    dropHint(context);
    const Puzzle before = std::exchange(state_.attempt, changed).digits();

    if (changed.solved()) {
        finish(context);
    } else if (!filledCells(changed.digits()).within(filledCells(before))) {
        context.playSound(clashesIn(changed.digits()).within(clashesIn(before)) ? "digit" : "clash");
    }
}

void Game::finish(Context& context) const {
    context.playSound("solved");
    if (const Lasting& lasting = state_.lasting; lasting.ranked) {
        // At once, so that no quick new game can lose it.
        context.recordScore(cellcade::capitalized(nameOf(lasting.grade.level())), lasting.seconds);
    }
}

void Game::changeDraft(const Puzzle& givens, Context& context) {
    if (givens != state_.draft.givens()) {
        context.markUndo();
        state_.draft = Draft(givens);
    }
}

void Game::write(int cell, int digit, Context& context) {
    if (state_.mode == Mode::Edit) {
        Puzzle givens = state_.draft.givens();
        givens[cell] = digit;
        changeDraft(givens, context);
    } else if (state_.mode == Mode::Play && !state_.attempt.solved()) {
        change(
            [&](Attempt& attempt) {
                digit == 0 ? attempt.erase(cell, state_.lasting.marking) : attempt.enter({cell, digit});
            },
            context);
    }
    state_.cursor = cell;
}

/// Tells more of the hint or, once all is told, carries it out. Unless that placed a digit, the next hint follows.
void Game::advanceHint(bool wholeSteps, Context& context) {
    using enum Hint::Stage;
    const Marking marking = state_.lasting.marking;
    if (state_.hint && state_.hint->stage < Step) {
        state_.hint->stage = state_.hint->stage == Where && !wholeSteps ? Technique : Step;
        return;
    }
    if (const std::optional<Hint> hint = state_.hint) {
        const std::optional<Candidate> placed = hint->step.placement;
        change([&](Attempt& attempt) { hint->stage == Mistake ? attempt.mend(marking) : attempt.take(hint->step); },
               context);
        state_.hint.reset();
        state_.cursor = placed ? placed->cell : state_.cursor;
        if (!wholeSteps && (placed || hint->stage == Mistake)) {
            return;
        }
    }
    if (!state_.attempt.solved()) {
        state_.lasting.ranked = false;
        context.start(HintJob{state_.attempt, marking, wholeSteps ? Step : Where});
    }
}

void Game::dropHint(Context& context) {
    state_.hint.reset();
    context.cancel(HintJob::name);
}

void Game::review(int step, Context& context) {
    if (step < 0 || step >= std::ssize(*state_.lasting.steps)) {
        return;
    }
    setMode(Mode::Review, context);
    state_.reviewed = step;
    context.showSheet(sheets::board);
}

} // namespace sudoku
