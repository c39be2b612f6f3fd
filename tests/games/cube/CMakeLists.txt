add_subdirectory(pieces)
add_subdirectory(search)

cellcade_add_test(cube SOURCES stickers_test.cpp text_test.cpp methods_test.cpp game_test.cpp LIBRARIES cube-rules)
add_dependencies(test-cube cube)
