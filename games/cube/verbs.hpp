#pragma once

#include <cellcade/verb.hpp>

namespace cube {

cellcade::Verb solveVerb();
cellcade::Verb applyVerb();
cellcade::Verb scrambleVerb();

} // namespace cube
