#pragma once

#include "map/world/draft.hpp"

// Each stage builds on those before it, in the order that generator.cpp gives.
namespace map {

// plates.cpp
void raiseContinents(Draft& draft);
void foldMountains(Draft& draft);

// circles.cpp
void drawContinents(Draft& draft);
void drawIslands(Draft& draft);
void trimEdges(Draft& draft);

// ranges.cpp
void scatterMountains(Draft& draft);
void joinMountains(Draft& draft);
void growMountains(Draft& draft);
void growForests(Draft& draft);
void raiseRanges(Draft& draft);

// coasts.cpp
void lineCoasts(Draft& draft);
void freezePoles(Draft& draft);

// climate.cpp
void setClimate(Draft& draft);
void plantForests(Draft& draft);

// rivers.cpp
void runRivers(Draft& draft);

} // namespace map
