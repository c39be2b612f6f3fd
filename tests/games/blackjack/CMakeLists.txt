cellcade_add_test(blackjack SOURCES blackjack_test.cpp LIBRARIES blackjack-rules)
add_dependencies(test-blackjack blackjack)
