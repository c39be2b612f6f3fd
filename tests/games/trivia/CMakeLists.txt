cellcade_add_test(trivia SOURCES trivia_test.cpp LIBRARIES trivia-rules)
add_dependencies(test-trivia trivia)
