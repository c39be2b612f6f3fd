cellcade_add_library(path-search
    SOURCES
        search/finder.cpp search/jump_map.cpp search/landmarks.cpp search/open_list.cpp search/plan.cpp
        search/step_map.cpp)

cellcade_add_library(path-logic
    SOURCES
        formats/csv_grid.cpp formats/map_file.cpp formats/moving_ai.cpp formats/scenario.cpp
        map/board.cpp map/generate.cpp map/ground.cpp play/trace.cpp solve_verb.cpp
    LIBRARIES path-search)

cellcade_add_game(path
    SOURCES
        benchmarks.cpp plugin.cpp play/game.cpp play/game_editing.cpp play/jobs.cpp play/state.cpp
        view/grid.cpp view/look.cpp view/panel.cpp view/sheets.cpp
    LIBRARIES path-logic)
