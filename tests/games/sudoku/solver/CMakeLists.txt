cellcade_add_test(sudoku-solver SOURCES solver_test.cpp verbs_test.cpp LIBRARIES sudoku-solver-verbs)
