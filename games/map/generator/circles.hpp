#pragma once

#include "map/world/recipe.hpp"

namespace map {

/// How much larger than usual the features of a classic world are. Their number grows by as much again, each way.
inline float classicScale(const Surface& surface) {
    return std::sqrt(surface.span() / Recipe{}.surface().span());
}

} // namespace map
