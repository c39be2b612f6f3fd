cellcade_add_test(pacman
    SOURCES game_test.cpp ghost_test.cpp heroine_test.cpp maze_test.cpp world_test.cpp
    LIBRARIES pacman-show)
add_dependencies(test-pacman pacman)
