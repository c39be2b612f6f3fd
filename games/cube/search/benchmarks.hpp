#pragma once

#include <cellcade/verb.hpp>

#include <vector>

namespace cube {

/// The rows of `cellcade bench` that time the searches. They use the large tables only if those are prepared.
std::vector<cellcade::Benchmark> searchBenchmarks();

} // namespace cube
