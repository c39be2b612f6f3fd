cellcade_add_library(sudoku-input
    SOURCES batch.cpp cells.cpp columns.cpp grids.cpp line.cpp reader.cpp tokens.cpp
    LIBRARIES sudoku-solver)
