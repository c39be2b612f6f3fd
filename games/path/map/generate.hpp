#pragma once

#include "path/map/ground.hpp"

#include <cellcade/random.hpp>

namespace path {

/// Walls on about `percent` of the cells. Up to 30%, a way is nearly always left between the query's cells.
GroundGrid scatterWalls(Size size, Query query, int percent, cellcade::Random& random);

/// A maze of passages one cell wide, with a few loops so that there is a best path to look for. The query's cells are
/// joined to it.
GroundGrid digMaze(Size size, Query query, cellcade::Random& random);

/// Rolling ground, with weights from 1 in the valleys to 9 on the tops.
GroundGrid raiseHills(Size size, cellcade::Random& random);

/// The cells of the largest region that are nearest to the top left and the bottom right. None if all are walls.
std::optional<Query> farCorners(Weights weights);

} // namespace path
