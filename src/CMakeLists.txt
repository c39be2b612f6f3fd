find_package(Qt6 6.2 REQUIRED COMPONENTS Core Gui Widgets PrintSupport)

# One layer of the engine, from all the sources in its folder. The program loads render and gui only when it needs them.
function(cellcade_add_engine_library layer)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(cellcade-${layer} SHARED ${sources})
    set_target_properties(cellcade-${layer} PROPERTIES CXX_VISIBILITY_PRESET default)
    target_include_directories(cellcade-${layer} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_compile_definitions(cellcade-${layer} PRIVATE QT_NO_KEYWORDS)
    target_link_options(cellcade-${layer} PRIVATE LINKER:--no-undefined)
    add_dependencies(playable cellcade-${layer})
    install(TARGETS cellcade-${layer} LIBRARY DESTINATION ${CELLCADE_LIBRARY_DIR})
endfunction()

add_subdirectory(sdk)
add_subdirectory(core)
add_subdirectory(render)
add_subdirectory(gui)
add_subdirectory(cli)
