#include "sudoku/rating/generator.hpp"

#include <algorithm>

namespace sudoku {
namespace {

/// An easy puzzle keeps about this many givens, so that there is always more than one way forward.
constexpr int easyGivens = 36;

int imageOf(int cell, Symmetry symmetry) {
    const int row = cell / 9;
    const int column = cell % 9;
    switch (symmetry) {
    case Symmetry::HalfTurn:
        return 80 - cell;
    case Symmetry::QuarterTurn:
        return column * 9 + 8 - row;
    case Symmetry::Mirror:
        return row * 9 + 8 - column;
    case Symmetry::Flip:
        return (8 - row) * 9 + column;
    case Symmetry::Diagonal:
        return column * 9 + row;
    case Symmetry::None:
        break;
    }
    return cell;
}

/// Fills `cells` with random digits that fit, if there are any.
bool fillAtRandom(Board& board, Cells cells, cellcade::Random& random) {
    if (cells.empty()) {
        return true;
    }
    std::array digits{1, 2, 3, 4, 5, 6, 7, 8, 9};
    random.shuffle(digits);
    for (const int digit : digits) {
        if (board.candidates(cells.first()).has(digit)) {
            Board next = board;
            next.place({cells.first(), digit});
            if (fillAtRandom(next, cells.rest(), random)) {
                board = next;
                return true;
            }
        }
    }
    return false;
}

/// Takes out each orbit in turn unless that allows a second solution. One pass is enough: an orbit that had to stay is
/// needed all the more once others have gone.
Puzzle thinOut(Puzzle puzzle, Symmetry symmetry, int fewestGivens, cellcade::Random& random) {
    std::vector<Cells> orbits;
    for (Cells left = Cells::all(); left.any(); left -= orbits.back()) {
        orbits.push_back(orbitOf(left.first(), symmetry));
    }
    random.shuffle(orbits);

    int givens = 81;
    for (const Cells orbit : orbits) {
        Puzzle thinner = puzzle;
        for (const int cell : orbit) {
            thinner[cell] = 0;
        }
        if (givens > fewestGivens && solve(thinner).count == 1) {
            puzzle = thinner;
            givens -= orbit.size();
        }
    }
    return puzzle;
}

} // namespace

Symmetry symmetryNamed(std::string_view name) {
    return static_cast<Symmetry>(std::ranges::find(symmetryNames, name) - symmetryNames.begin());
}

Cells orbitOf(int cell, Symmetry symmetry) {
    Cells orbit;
    for (; !orbit.has(cell); cell = imageOf(cell, symmetry)) {
        orbit.add(cell);
    }
    return orbit;
}

Puzzle randomGrid(cellcade::Random& random) {
    while (true) {
        Board board;
        // The boxes on the diagonal share no line, so any digits fit. The other two corners must fit those.
        for (const int cell : {0, 40, 80, 8, 72}) {
            fillAtRandom(board, cellsOf[boxOf(cell)], random);
        }
        if (const Solutions rest = solve(board.digits(), 1); rest.count > 0) {
            return rest.first;
        }
    }
}

std::optional<GradedPuzzle> generate(std::optional<Level> level, Symmetry symmetry, cellcade::Random& random,
                                     const Cancelled& cancelled) {
    const Rating ceiling = level ? levelCeilings[static_cast<int>(*level)] : noCeiling;
    constexpr int triesPerMillisecond = 8;
    for (int tries = 0; tries % triesPerMillisecond != 0 || !cancelled || !cancelled(); ++tries) {
        const Puzzle puzzle = thinOut(randomGrid(random), symmetry, level == Level::Easy ? easyGivens : 0, random);
        const std::optional<Grade> grade = rate(puzzle, cancelled, ceiling);
        if (grade && (!level || grade->level() == level)) {
            return GradedPuzzle{puzzle, *grade};
        }
    }
    return std::nullopt;
}

} // namespace sudoku
