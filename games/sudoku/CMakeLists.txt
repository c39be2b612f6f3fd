add_subdirectory(solver)
add_subdirectory(input)

cellcade_add_library(sudoku-logic
    SOURCES
        logic/board.cpp logic/names.cpp logic/step.cpp
        techniques/bug.cpp techniques/chains.cpp techniques/colouring.cpp techniques/fish.cpp
        techniques/large_wings.cpp techniques/locked_candidates.cpp techniques/singles.cpp techniques/subsets.cpp
        techniques/trial.cpp techniques/unique_loops.cpp techniques/wings.cpp techniques/x_chains.cpp
        rating/generator.cpp rating/ladder.cpp rating/rater.cpp
    LIBRARIES sudoku-solver)
