find_package(Qt6 REQUIRED COMPONENTS Core Gui)

cellcade_add_test(render SOURCES render_test.cpp LIBRARIES cellcade-render)
add_dependencies(test-render cellcade-export)
