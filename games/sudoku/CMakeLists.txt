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

cellcade_add_library(sudoku-play
    SOURCES play/attempt.cpp play/draft.cpp play/fields.cpp play/hint.cpp play/jobs.cpp play/state.cpp
    LIBRARIES sudoku-input sudoku-logic)

cellcade_add_game(sudoku
    SOURCES
        plugin.cpp play/game.cpp play/game_modes.cpp rating/verbs.cpp
        view/grid.cpp view/panel.cpp view/print.cpp view/sheets.cpp
    LIBRARIES sudoku-play sudoku-solver-verbs)
