cellcade_add_library(pacman-rules
    SOURCES rules/autopilot.cpp rules/fruit.cpp rules/ghost.cpp rules/heroine.cpp rules/house.cpp rules/joystick.cpp
            rules/level.cpp rules/maze.cpp rules/targeting.cpp rules/world.cpp)

cellcade_add_library(pacman-show
    SOURCES picture/art.cpp picture/ghosts_sheet.cpp picture/maze_sheet.cpp picture/walls.cpp picture/words.cpp
            sounds.cpp
    LIBRARIES pacman-rules)

cellcade_add_game(pacman SOURCES benchmarks.cpp game.cpp plugin.cpp LIBRARIES pacman-show)
