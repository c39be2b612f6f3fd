#include "sudoku/solver/solver.hpp"
#include "support/catch.hpp"

TEST_CASE("Counting stops at the limit") {
    CHECK(sudoku::solve({}, 100).count == 100);
    CHECK(sudoku::solve({1, 1}).count == 0);
}
