#pragma once

#include <cellcade/verb.hpp>

namespace cube {

/// The layers method's mean length and its time, and the time to read and check a cube.
std::vector<cellcade::Benchmark> methodBenchmarks();

} // namespace cube
