cellcade_add_test(monopoly
    SOURCES rules_test.cpp invariants_test.cpp players_test.cpp tournament_test.cpp window_test.cpp
    LIBRARIES monopoly-play)
add_dependencies(test-monopoly monopoly)
target_compile_definitions(test-monopoly PRIVATE TYCOON_MODULE="$<TARGET_FILE:monopoly-tycoon>")

add_test(NAME monopoly-parallel COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/parallel.sh $<TARGET_FILE:cellcade>)
set_tests_properties(monopoly-parallel PROPERTIES SKIP_RETURN_CODE 77)
