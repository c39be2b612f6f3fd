add_subdirectory(solver)
add_subdirectory(input)
