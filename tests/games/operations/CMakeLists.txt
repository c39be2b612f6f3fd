cellcade_add_test(operations SOURCES operations_test.cpp LIBRARIES operations-rules)
add_dependencies(test-operations operations)
