#include "sudoku/play/hint.hpp"

#include "sudoku/logic/names.hpp"

namespace sudoku {
namespace {

Hint mistake(Cells cells, std::string sentence) {
    return {Hint::Stage::Mistake, {{.cells = cells, .sentence = std::move(sentence)}}};
}

} // namespace

void Hint::persist(cellcade::Archive& archive) {
    archive.field("stage", stage, Stage::Where, Stage::Mistake);
    archive.field("step", step);
}

std::optional<Hint> findHint(const Attempt& attempt, Marking marking, Hint::Stage stage, const Cancelled& cancelled) {
    if (const Cells wrong = attempt.wrongEntries(); wrong.any()) {
        return mistake(wrong, wrong.single() ? fmt::format("The {} in {} is wrong.", attempt.digits()[wrong.first()],
                                                           listOf(wrong))
                                             : fmt::format("The entries in {} are wrong.", listOf(wrong)));
    }
    if (const Cells wrong = attempt.wrongMarks(marking); wrong.any()) {
        return mistake(wrong, fmt::format("The marks in {} leave out the digit that belongs there.", listOf(wrong)));
    }
    const Board board = attempt.knowledge(marking);
    const bool shortestWay = stage == Hint::Stage::Where && !attempt.marksEveryCell(marking);
    Found step = shortestWay ? findNeededStep(board, cancelled) : findStep(board, cancelled);
    return step ? std::optional(Hint{stage, {std::move(*step)}}) : std::nullopt;
}

} // namespace sudoku
