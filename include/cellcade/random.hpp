#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <iterator>
#include <utility>

namespace cellcade {

class Archive;

/// Seeded randomness (xoshiro256**) that gives the same draws on every platform, which the standard distributions do
/// not.
class Random {
public:
    /// Each `stream` of one seed is independent, so that item N of a batch does not depend on who made the others.
    explicit constexpr Random(std::uint64_t seed = 0, std::uint64_t stream = 0) {
        std::uint64_t counter = scramble(seed) + stream;
        counter = scramble(counter);
        for (std::uint64_t& word : state_) {
            word = counter = scramble(counter);
        }
    }

    /// 64 random bits.
    constexpr std::uint64_t next() {
        const std::uint64_t result = std::rotl(state_[1] * 5, 7) * 9;
        const std::uint64_t shifted = state_[1] << 17;
        state_[2] ^= state_[0];
        state_[3] ^= state_[1];
        state_[1] ^= state_[2];
        state_[0] ^= state_[3];
        state_[2] ^= shifted;
        state_[3] = std::rotl(state_[3], 45);
        return result;
    }

    /// Uniform in [0, count), with no bias. `count` must be positive.
    constexpr int below(int count) {
        const auto bound = static_cast<std::uint32_t>(count);
        while (true) {
            const std::uint64_t product = (next() >> 32) * bound;
            const auto fraction = static_cast<std::uint32_t>(product);
            // The first test spares nearly every draw the division.
            if (fraction >= bound || fraction >= (0U - bound) % bound) {
                return static_cast<int>(product >> 32);
            }
        }
    }

    /// Uniform in [low, high].
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    /// Uniform in [0, 1).
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    constexpr bool oneIn(int count) { return below(count) == 0; }

    /// One element of a sequence that is not empty.
    template <class Items>
    constexpr const auto& pick(const Items& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

    template <class Items>
    constexpr void shuffle(Items&& items) {
        for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

    void persist(Archive& archive);

    bool operator==(const Random&) const = default;

private:
    /// One step of SplitMix64, which spreads a small seed over all bits.
    static constexpr std::uint64_t scramble(std::uint64_t value) {
        value += 0x9e3779b97f4a7c15;
        value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
        value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
        return value ^ (value >> 31);
    }

    std::array<std::uint64_t, 4> state_{};
};

} // namespace cellcade
