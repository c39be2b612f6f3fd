#pragma once

#include "map/world/surface.hpp"

#include <cellcade/random.hpp>

#include <vector>

namespace map {

/// 32 bits that depend on a place and a key, and look random.
constexpr std::uint32_t hashOf(Point place, std::uint32_t key) {
    std::uint32_t bits = static_cast<std::uint32_t>(place.x) * 0x9e3779b1U + key;
    bits = (bits ^ bits >> 15 ^ static_cast<std::uint32_t>(place.y) * 0x85ebca6bU) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 13) * 0x297a2d39U;
    return bits ^ bits >> 16;
}

/// Fractal gradient noise that repeats with the map in both directions, and so has no seam. Most values lie within 0.5
/// of 0.
///
/// It is made a row at a time: the lattice is then read once for a run of cells, so coarse octaves cost almost nothing
/// and the time for a cell hardly depends on the size of the map.
class Noise {
public:
    /// The coarsest octave has `frequency` bumps to a Surface::span. Each finer one, down to two cells, has `roughness`
    /// times the strength of the one before.
    Noise(const Surface& surface, cellcade::Random& random, float frequency, float roughness);

    std::vector<float> row(int y) const;

private:
    struct Octave {
        Size lattice;
        std::uint32_t key;
        float strength;
        /// Keeps the lattice lines of different octaves apart.
        float shiftX;
        float shiftY;
    };

    void add(const Octave& octave, int y, std::vector<float>& values) const;

    Size size_;
    std::vector<Octave> octaves_;
};

} // namespace map
