find_package(Qt6 REQUIRED COMPONENTS Core Gui Widgets Test)
find_package(SDL2 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
cellcade_add_test(gui SOURCES ${sources} LIBRARIES cellcade-gui test-modules Qt6::Test SDL2::SDL2)
target_compile_definitions(test-gui PRIVATE QT_NO_KEYWORDS)
add_dependencies(test-gui playable)

foreach(factor 1.5 2)
    add_test(NAME gui-at-${factor} COMMAND test-gui [scaled])
    set_tests_properties(gui-at-${factor} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${factor})
endforeach()
