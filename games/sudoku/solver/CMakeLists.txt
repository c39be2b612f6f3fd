cellcade_add_library(sudoku-solver SOURCES ../puzzle.cpp solver.cpp)
