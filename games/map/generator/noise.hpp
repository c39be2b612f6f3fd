#pragma once

#include "map/world/surface.hpp"

#include <cellcade/random.hpp>

#include <span>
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
/// It is read a row at a time, and keeps the two lines of each lattice that the last row lay between. Going down the
/// map, most rows then cost only a blend of those, however large the map is. Each thread needs its own copy.
class Noise {
public:
    /// The coarsest octave has `frequency` bumps to a Surface::span. Each finer one has `roughness` times the strength
    /// of the one before, until they are too fine or too faint to see.
    Noise(const Surface& surface, cellcade::Random& random, float frequency, float roughness);

    /// Holds until the next call.
    std::span<const float> row(int y);

private:
    /// For each cell along a line of the lattice: the noise there, and how it changes southwards.
    struct Line {
        int index = -1;
        std::vector<float> levels;
        std::vector<float> slopes;
    };

    struct Octave {
        Size lattice;
        std::uint32_t key;
        float strength;
        /// Keeps the lattice lines of different octaves apart.
        float shiftX;
        float shiftY;
        Line north;
        Line south;
    };

    void trace(const Octave& octave, int index, Line& line) const;

    Size size_;
    std::vector<Octave> octaves_;
    std::vector<float> values_;
};

} // namespace map
