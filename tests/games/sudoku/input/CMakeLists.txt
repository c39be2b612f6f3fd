cellcade_add_test(sudoku-input SOURCES reader_test.cpp LIBRARIES sudoku-input)
