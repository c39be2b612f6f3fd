add_subdirectory(pieces)
add_subdirectory(search)
