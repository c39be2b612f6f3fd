find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)

add_library(test-unzip STATIC unzip.cpp)
target_include_directories(test-unzip PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test-unzip PRIVATE PkgConfig::libzip)

cellcade_add_test(xlsx SOURCES xlsx_test.cpp LIBRARIES Cellcade::xlsx test-unzip)
