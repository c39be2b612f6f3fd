#include "sudoku/play/state.hpp"

namespace sudoku {

void PrintedPuzzle::persist(cellcade::Archive& archive) {
    persistField(archive, "puzzle", puzzle);
    persistFields(archive, grade);
}

void Lasting::persist(cellcade::Archive& archive) {
    archive.field("seconds", seconds, 0, INT32_MAX / 2);
    archive.field("ranked", ranked);
    persistFields(archive, grade);
    archive.field("marking", marking, Marking::ByHand, Marking::Automatic);
    archive.field("highlights", highlights);
    archive.field("pencil", pencil);
    archive.field("steps", steps);
    archive.field("collection", collection);
    archive.field("chosen", chosen, -1, Collection::largest);
    archive.field("booklet", booklet);
}

Board State::reviewedBoard() const {
    Board board(attempt.givens());
    for (const Step& step : std::span(*lasting.steps).first(reviewed)) {
        apply(step, board);
    }
    return board;
}

void State::persist(cellcade::Archive& archive) {
    archive.field("mode", mode, Mode::Waiting, Mode::Review);
    archive.field("attempt", attempt);
    archive.field("hint", hint);
    archive.field("draft", draft);
    archive.field("cursor", cursor, 0, 80);
    lasting.persist(archive);
    archive.field("reviewed", reviewed, 0, std::max<std::int64_t>(0, std::ssize(*lasting.steps) - 1));
    archive.require(mode != Mode::Review || !lasting.steps->empty(), "a review needs steps");
    archive.require((mode == Mode::Waiting) == (attempt.givens() == Puzzle{}), "only a waiting game has no puzzle");
}

} // namespace sudoku
