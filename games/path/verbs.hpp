#pragma once

#include <cellcade/verb.hpp>

namespace path {

cellcade::Verb solveVerb();
std::vector<cellcade::Benchmark> benchmarks();

} // namespace path
