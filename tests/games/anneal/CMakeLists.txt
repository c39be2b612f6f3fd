cellcade_add_test(anneal SOURCES game_test.cpp solver_test.cpp LIBRARIES anneal-rules)
add_dependencies(test-anneal anneal)
