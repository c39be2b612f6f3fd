cellcade_add_test(path SOURCES formats_test.cpp game_test.cpp search_test.cpp LIBRARIES path-logic)
add_dependencies(test-path path)
