cellcade_add_test(cube-pieces SOURCES cubies_test.cpp LIBRARIES cube-pieces)
