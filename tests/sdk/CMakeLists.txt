file(GLOB sources CONFIGURE_DEPENDS *.cpp)
cellcade_add_test(sdk SOURCES ${sources})
