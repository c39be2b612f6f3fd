cellcade_add_test(map SOURCES export_test.cpp game_test.cpp generator_test.cpp LIBRARIES map-export test-unzip)
add_dependencies(test-map map)
