#include "sudoku/solver/shuffle.hpp"

#include <span>

namespace sudoku {
namespace {

/// An order of the nine lines that keeps each three together.
std::array<int, 9> shuffledLines(cellcade::Random& random) {
    std::array chutes = {0, 3, 6};
    random.shuffle(chutes);
    std::array<int, 9> lines{};
    for (int line = 0; line < 9; ++line) {
        lines[line] = chutes[line / 3] + (line % 3);
    }
    for (const int first : chutes) {
        random.shuffle(std::span(lines).subspan(first, 3));
    }
    return lines;
}

} // namespace

Puzzle shuffled(const Puzzle& puzzle, cellcade::Random& random) {
    const std::array rows = shuffledLines(random);
    const std::array columns = shuffledLines(random);
    std::array<std::uint8_t, 10> digits = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    random.shuffle(std::span(digits).subspan(1));
    const bool transposed = random.oneIn(2);

    Puzzle result;
    for (int cell = 0; cell < 81; ++cell) {
        const int row = rows[cell / 9];
        const int column = columns[cell % 9];
        result[cell] = digits[puzzle[transposed ? (9 * column) + row : (9 * row) + column]];
    }
    return result;
}

} // namespace sudoku
