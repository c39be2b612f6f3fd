# The build folder and an installed tree have one layout, and the program finds its parts relative to itself.
set(CELLCADE_LIBRARY_DIR lib/cellcade)
set(CELLCADE_GAME_DIR ${CELLCADE_LIBRARY_DIR}/games)
set(CELLCADE_ASSET_DIR share/cellcade)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CELLCADE_LIBRARY_DIR})
set(CMAKE_INSTALL_RPATH "$ORIGIN" "$ORIGIN/../${CELLCADE_LIBRARY_DIR}")
# CMake would pad a build path with empty entries, which send the loader to the working directory.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/${CELLCADE_ASSET_DIR} SYMBOLIC)
install(DIRECTORY assets/ DESTINATION ${CELLCADE_ASSET_DIR})
