cellcade_add_test(hindenburg
    SOURCES flight_test.cpp game_test.cpp waves_test.cpp world_test.cpp
    LIBRARIES hindenburg-picture)
add_dependencies(test-hindenburg hindenburg)
