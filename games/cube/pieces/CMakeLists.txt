cellcade_add_library(cube-pieces SOURCES cubies.cpp)
