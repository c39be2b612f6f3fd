find_package(SDL2 REQUIRED)

cellcade_add_engine_library(devices)
target_link_libraries(cellcade-devices PRIVATE cellcade-core SDL2::SDL2)
