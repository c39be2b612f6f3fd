add_subdirectory(pieces)
add_subdirectory(search)

cellcade_add_test(cube
    SOURCES stickers_test.cpp text_test.cpp methods_test.cpp game_test.cpp verbs_test.cpp
    LIBRARIES cube-rules)
set_source_files_properties(verbs_test.cpp PROPERTIES COMPILE_DEFINITIONS PROGRAM="$<TARGET_FILE:cellcade>")
add_dependencies(test-cube cube cellcade)
