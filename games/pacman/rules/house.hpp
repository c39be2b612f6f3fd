#pragma once

#include "ghost.hpp"
#include "level.hpp"

#include <optional>

namespace pacman {

/// Decides when the ghosts leave the house.
class House {
public:
    void dotEaten(Ghosts& ghosts);
    /// From now on one shared count of dots lets the ghosts out, in place of their own.
    void lifeLost();
    void tick(Ghosts& ghosts, const Level& level);

    void persist(Archive& archive);

private:
    /// The dots that each ghost has counted while first in the queue.
    std::array<int, ghostCount> ownDots_{};
    std::optional<int> sharedDots_;
    int ticksSinceDot_ = 0;
};

} // namespace pacman
