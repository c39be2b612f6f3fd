#pragma once

#include <cellcade/verb.hpp>

namespace map {

cellcade::Verb generateVerb();
std::vector<cellcade::Benchmark> benchmarks();

} // namespace map
