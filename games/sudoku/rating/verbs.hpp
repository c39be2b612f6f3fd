#pragma once

#include <cellcade/verb.hpp>

#include <vector>

namespace sudoku {

/// `generate`, `rate` and `explain`.
std::vector<cellcade::Verb> ratingVerbs();
std::vector<cellcade::Benchmark> ratingBenchmarks();

} // namespace sudoku
