#pragma once

#include "core/plugins/catalog.hpp"

#include <span>

namespace cellcade::core {

/// One promise that every game makes, tried under random input.
struct Check {
    std::string_view promise;
    /// Throws, saying how the game breaks the promise.
    void (*run)(const Plugin& plugin, std::uint64_t seed);
};

std::span<const Check> conformanceChecks();

} // namespace cellcade::core
