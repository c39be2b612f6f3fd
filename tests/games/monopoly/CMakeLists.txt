cellcade_add_test(monopoly
    SOURCES rules_test.cpp invariants_test.cpp players_test.cpp tournament_test.cpp window_test.cpp
    LIBRARIES monopoly-play)
add_dependencies(test-monopoly monopoly)
target_compile_definitions(test-monopoly PRIVATE TYCOON_MODULE="$<TARGET_FILE:monopoly-tycoon>")
