#pragma once

#include "world.hpp"

namespace hindenburg {

/// The stick and button for this tick. It goes by the courses of the foes that are on the screen, and sees neither
/// those still to come nor the generator.
Controls autopilot(const World& world);

} // namespace hindenburg
