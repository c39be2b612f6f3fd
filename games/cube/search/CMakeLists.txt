find_library(XXHASH_LIBRARY xxhash REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
cellcade_add_library(cube-search SOURCES ${sources} LIBRARIES cube-pieces ${XXHASH_LIBRARY})
