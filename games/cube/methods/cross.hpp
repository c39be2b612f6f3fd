#pragma once

#include "cube/stickers/stickers.hpp"

namespace cube {

/// The fewest face turns that bring home one of the four top edges, and leave at home those that are there already.
/// The cube must be solvable.
Moves bringTopEdgeHome(const Stickers& cube, Edge edge);

} // namespace cube
