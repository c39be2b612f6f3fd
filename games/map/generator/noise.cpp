#include "map/generator/noise.hpp"

namespace map {
namespace {

/// A little under 2, so that the lattices of octaves do not nest.
constexpr float octaveRatio = 1.93F;

float ease(float t) {
    return t * t * (3 - 2 * t);
}

/// The noise near one upright line of the lattice, as a function of the distance east of it.
struct Ramp {
    float slope;
    float level;
};

} // namespace

Noise::Noise(const Surface& surface, cellcade::Random& random, float frequency, float roughness) : size_(surface.size) {
    float wavelength = surface.span() / frequency;
    const auto bumps = [&](int cells) { return std::max(1, static_cast<int>(std::lround(cells / wavelength))); };
    cellcade::Random own(random.next()); // The number of octaves must not affect what the caller draws next.
    for (float strength = 1; wavelength >= 2 || octaves_.empty(); strength *= roughness) {
        octaves_.push_back({{bumps(size_.width), bumps(size_.height)},
                            static_cast<std::uint32_t>(own.next()),
                            strength,
                            static_cast<float>(own.fraction() * 0.99),
                            static_cast<float>(own.fraction() * 0.99)});
        wavelength /= octaveRatio;
    }
}

std::vector<float> Noise::row(int y) const {
    std::vector<float> values(size_.width);
    for (const Octave& octave : octaves_) {
        add(octave, y, values);
    }
    return values;
}

void Noise::add(const Octave& octave, int y, std::vector<float>& values) const {
    const Size lattice = octave.lattice;
    const float down = (y + 0.5F) * lattice.height / size_.height + octave.shiftY;
    const int above = static_cast<int>(down) % lattice.height;
    const int below = (above + 1) % lattice.height;
    const float v = down - std::floor(down);
    const float lower = ease(v) * octave.strength / 128;
    const float upper = octave.strength / 128 - lower;
    const auto part = [](std::uint32_t bits) { return static_cast<float>(static_cast<int>(bits & 0xff) - 128); };

    std::vector<Ramp> ramps(lattice.width + 2);
    for (int line = 0; line < lattice.width; ++line) {
        const std::uint32_t north = hashOf({line, above}, octave.key);
        const std::uint32_t south = hashOf({line, below}, octave.key);
        ramps[line] = {upper * part(north) + lower * part(south),
                       upper * part(north >> 8) * v + lower * part(south >> 8) * (v - 1)};
    }
    ramps[lattice.width] = ramps[0];
    ramps[lattice.width + 1] = ramps[1];

    const float step = static_cast<float>(lattice.width) / size_.width;
    const float start = step / 2 + octave.shiftX;
    const auto blend = [](Ramp west, Ramp east, float u) {
        const float fromWest = west.level + west.slope * u;
        return fromWest + ease(u) * (east.level + east.slope * (u - 1) - fromWest);
    };
    const int width = size_.width;
    float* const row = values.data();
    if (step > 0.1F) {
        for (int x = 0; x < width; ++x) {
            const float across = start + step * x;
            const int line = static_cast<int>(across);
            row[x] += blend(ramps[line], ramps[line + 1], across - line);
        }
        return;
    }
    // Long runs between two lines are worth a loop of their own, which vectorises.
    for (int line = 0, x = 0; x < width; ++line) {
        const int end = std::min(width, static_cast<int>((line + 1 - start) / step) + 1);
        for (const Ramp west = ramps[line], east = ramps[line + 1]; x < end; ++x) {
            row[x] += blend(west, east, start - line + step * x);
        }
    }
}

} // namespace map
