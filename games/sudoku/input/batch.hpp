#pragma once

#include "sudoku/puzzle.hpp"

#include <cellcade/batch.hpp>

#include <functional>
#include <string>
#include <vector>

namespace sudoku {

/// A run of a verb's input: its puzzles, and the errors that stand among them.
struct Piece {
    struct Fault {
        /// How many of the puzzles come before it.
        std::size_t place = 0;
        std::string cause;
    };

    std::vector<Puzzle> puzzles;
    std::vector<Fault> faults;

    /// The lines for the whole piece, in order: each error, and what `answer` adds for the puzzle of each index.
    cellcade::Answers answers(const std::function<void(std::size_t, cellcade::Answers&)>& answer) const;
};

/// Streams the verb's FILE in pieces of up to `grain` entries, answers them in parallel, and prints them in order.
cellcade::Exit answerPieces(cellcade::Command& command, std::size_t grain,
                            const std::function<cellcade::Answers(const Piece&)>& answer);

/// The same for a verb that takes one puzzle at a time.
cellcade::Exit answerEach(cellcade::Command& command, std::size_t grain,
                          const std::function<void(const Puzzle&, cellcade::Answers&)>& answer);

} // namespace sudoku
