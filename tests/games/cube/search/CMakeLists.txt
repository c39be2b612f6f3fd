cellcade_add_test(cube-search SOURCES solver_test.cpp tables_test.cpp LIBRARIES cube-search)
