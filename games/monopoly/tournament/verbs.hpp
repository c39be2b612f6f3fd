#pragma once

#include <cellcade/verb.hpp>

#include <vector>

namespace monopoly {

/// `tournament`, `merge`, `odds`, `personality` and `tune`.
std::vector<cellcade::Verb> verbs();

std::vector<cellcade::Benchmark> benchmarks();

} // namespace monopoly
