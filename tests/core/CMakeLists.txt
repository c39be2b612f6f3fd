file(GLOB sources CONFIGURE_DEPENDS *.cpp)
cellcade_add_test(core SOURCES ${sources} LIBRARIES test-modules)
