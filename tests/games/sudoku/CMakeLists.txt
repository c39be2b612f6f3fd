add_subdirectory(solver)
add_subdirectory(input)

cellcade_add_test(sudoku-logic SOURCES rating_test.cpp techniques_test.cpp LIBRARIES sudoku-logic)
cellcade_add_test(sudoku SOURCES game_test.cpp play_test.cpp LIBRARIES sudoku-play)
add_dependencies(test-sudoku sudoku)
