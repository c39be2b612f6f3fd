cellcade_add_test(ball SOURCES ball_test.cpp LIBRARIES ball-rules)
add_dependencies(test-ball ball)
