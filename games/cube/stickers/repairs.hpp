#pragma once

#include "cube/stickers/diagnosis.hpp"

namespace cube {

/// For a cube that has every piece once but cannot be solved: what is wrong, and how to repair the real one.
Fault parityFault(const Stickers& stickers, Spelling spelling);

/// Adds advice and a mend to `fault` if the cube would be possible but for faces that were entered sideways, or two
/// opposite ones that were entered in each other's place.
void suspectMisplacedFaces(Fault& fault, const Stickers& stickers);

} // namespace cube
