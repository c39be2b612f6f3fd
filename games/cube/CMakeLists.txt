add_subdirectory(pieces)
add_subdirectory(search)

file(GLOB rules CONFIGURE_DEPENDS stickers/*.cpp text/*.cpp methods/*.cpp)
cellcade_add_library(cube-rules SOURCES ${rules} LIBRARIES cube-pieces cube-search)

file(GLOB window CONFIGURE_DEPENDS window/*.cpp)
cellcade_add_game(cube SOURCES plugin.cpp verbs.cpp ${window} LIBRARIES cube-rules)
