find_library(CSV_LIBRARY csv REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(cellcade-sdk STATIC ${sources})
add_library(Cellcade::sdk ALIAS cellcade-sdk)
target_include_directories(cellcade-sdk PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(cellcade-sdk PUBLIC fmt::fmt PRIVATE ${CSV_LIBRARY})
