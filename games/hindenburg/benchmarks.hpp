#pragma once

#include <cellcade/verb.hpp>

namespace hindenburg {

std::vector<cellcade::Benchmark> benchmarks();

} // namespace hindenburg
