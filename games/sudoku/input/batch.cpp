#include "sudoku/input/batch.hpp"

#include "sudoku/input/reader.hpp"

namespace sudoku {
namespace {

/// Cuts a verb's input into pieces. It waits for more only when it has nothing in hand, so that a program at the
/// other end of a pipe gets each answer before it sends the next puzzle.
class PieceSource {
public:
    PieceSource(cellcade::Command& command, std::size_t grain)
        : command_(command), input_(command.open(command.text("FILE"))), grain_(grain) {}

    std::optional<Piece> next() {
        while (taken_ == entries_.size()) {
            if (!input_ || command_.cancelled()) {
                return std::nullopt;
            }
            refill();
        }
        // Pieces of one size keep the threads in step.
        const std::size_t left = entries_.size() - taken_;
        const std::size_t size = left / ((left + grain_ - 1) / grain_);
        Piece piece;
        piece.puzzles.reserve(size);
        for (Entry& entry : std::span(entries_).subspan(taken_, size)) {
            if (entry.error.empty()) {
                piece.puzzles.push_back(entry.puzzle);
            } else {
                piece.faults.push_back({piece.puzzles.size(), std::move(entry.error)});
            }
        }
        taken_ += size;
        command_.progress(-1, "line " + std::to_string(entries_[taken_ - 1].line));
        return piece;
    }

private:
    void refill() {
        entries_.clear();
        taken_ = 0;
        if (const std::string lines = input_->readLines(); !lines.empty()) {
            reader_.read(lines, entries_);
        } else {
            reader_.finish(entries_);
            input_.reset();
        }
    }

    cellcade::Command& command_;
    std::unique_ptr<cellcade::Input> input_;
    std::size_t grain_;
    Reader reader_;
    std::vector<Entry> entries_;
    std::size_t taken_ = 0;
};

} // namespace

cellcade::Answers Piece::answers(const std::function<void(std::size_t, cellcade::Answers&)>& answer) const {
    cellcade::Answers lines;
    lines.text.reserve(puzzles.size() * (sizeof(Puzzle) + 1));
    std::size_t next = 0;
    const auto answerUpTo = [&](std::size_t end) {
        for (; next < end; ++next) {
            answer(next, lines);
        }
    };
    for (const Fault& fault : faults) {
        answerUpTo(fault.place);
        lines.addError(fault.cause);
    }
    answerUpTo(puzzles.size());
    return lines;
}

cellcade::Exit answerPieces(cellcade::Command& command, std::size_t grain,
                            const std::function<cellcade::Answers(const Piece&)>& answer) {
    PieceSource source(command, grain);
    return cellcade::answerInOrder(command, [&] { return source.next(); }, std::cref(answer));
}

cellcade::Exit answerEach(cellcade::Command& command, std::size_t grain,
                          const std::function<void(const Puzzle&, cellcade::Answers&)>& answer) {
    return answerPieces(command, grain, [&](const Piece& piece) {
        return piece.answers([&](std::size_t index, cellcade::Answers& answers) {
            if (!command.cancelled()) {
                answer(piece.puzzles[index], answers);
            }
        });
    });
}

} // namespace sudoku
