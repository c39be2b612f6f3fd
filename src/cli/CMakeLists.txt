find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(cellcade ${sources})
target_link_libraries(cellcade PRIVATE cellcade-core CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(cellcade PRIVATE CELLCADE_VERSION="${PROJECT_VERSION}")
add_dependencies(playable cellcade)
install(TARGETS cellcade RUNTIME DESTINATION bin)
