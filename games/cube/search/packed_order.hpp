#pragma once

#include "cube/pieces/cubies.hpp"
#include "cube/search/turn_set.hpp"

namespace cube::search {

/// Which piece is at each place, four bits a place, so that the twelve edges fit in a register.
using PackedOrder = std::uint64_t;

template <std::size_t Count>
constexpr PackedOrder pack(const std::array<std::uint8_t, Count>& pieces) {
    PackedOrder order = 0;
    for (std::size_t place = 0; place < Count; ++place) {
        order |= PackedOrder{pieces[place]} << (4 * place);
    }
    return order;
}

/// The position in dictionary order of the first `Count` places, which is 4 or 8. They must hold `Count` consecutive
/// pieces, from a multiple of `Count`.
template <int Count>
constexpr int rankOf(PackedOrder order) {
    std::uint32_t smallerUnseen = 0x76543210;
    int rank = 0;
    for (int place = 0; place < Count - 1; ++place) {
        const int shift = static_cast<int>(order >> (4 * place) & (Count - 1)) * 4;
        rank = rank * (Count - place) + static_cast<int>(smallerUnseen >> shift & 7);
        smallerUnseen -= 0x11111110U << shift;
    }
    return rank;
}

/// A turn's effect on packed edges: eight stay, and each of the others moves by a rotation of the word.
struct EdgeShuffle {
    PackedOrder kept = 0;
    std::array<PackedOrder, 4> moved{};
    std::array<std::uint8_t, 4> rotations{};

    constexpr PackedOrder operator()(PackedOrder edges) const {
        PackedOrder result = edges & kept;
        for (int edge = 0; edge < 4; ++edge) {
            result |= std::rotl(edges & moved[edge], rotations[edge]);
        }
        return result;
    }
};

inline constexpr auto edgeShuffleOf = tabulated([](Turn turn) {
    EdgeShuffle shuffle;
    for (int to = 0, count = 0; to < edgeCount; ++to) {
        const int from = turnEffects[static_cast<int>(turn)].edges[to];
        const PackedOrder bits = PackedOrder{15} << (4 * from);
        if (from == to) {
            shuffle.kept |= bits;
        } else {
            shuffle.moved[count] = bits;
            shuffle.rotations[count++] = 4 * (to - from) & 63;
        }
    }
    return shuffle;
});

} // namespace cube::search
