#pragma once

#include <cellcade/verb.hpp>

#include <vector>

namespace pacman {

std::vector<cellcade::Benchmark> benchmarks();

} // namespace pacman
