#pragma once

#include "cube/methods/steps.hpp"

namespace cube {

/// Solves a cube as a beginner would: the top layer piece by piece, then the middle layer, then, with the cube turned
/// over, the last layer. Past the top cross every move is a rotation of the whole cube, a turn that lines pieces up, or
/// part of one of `algorithms()`. The cube must be solvable.
Steps solveByLayers(const Stickers& cube);

} // namespace cube
