find_package(hwy REQUIRED)

cellcade_add_library(sudoku-solver SOURCES ../puzzle.cpp shuffle.cpp solver.cpp sweep.cpp LIBRARIES hwy::hwy)
# Highway 1.0 leaves out AVX-512's bit counting unless asked. Vectors of no fixed size cannot be kept in arrays.
target_compile_definitions(sudoku-solver PUBLIC HWY_WANT_AVX3_DL
    "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

cellcade_add_library(sudoku-solver-verbs SOURCES benchmarks.cpp verbs.cpp LIBRARIES sudoku-input sudoku-solver)
