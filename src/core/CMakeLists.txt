find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)

cellcade_add_engine_library(core)
target_link_libraries(cellcade-core
    PUBLIC Cellcade::sdk
    PRIVATE Qt6::Core nlohmann_json::nlohmann_json TBB::tbb ${XXHASH_LIBRARY} ${CMAKE_DL_LIBS})
