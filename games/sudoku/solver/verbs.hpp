#pragma once

#include <cellcade/verb.hpp>

#include <vector>

namespace sudoku {

/// `solve` and `count`.
std::vector<cellcade::Verb> solverVerbs();

/// The speed of the solver and of the reader.
std::vector<cellcade::Benchmark> solverBenchmarks();

} // namespace sudoku
