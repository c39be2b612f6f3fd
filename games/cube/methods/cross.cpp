#include "cube/methods/cross.hpp"

#include "cube/stickers/assembly.hpp"

#include <algorithm>

namespace cube {
namespace {

constexpr int topEdgeCount = 4;

/// An edge is followed by the sticker that has the top's colour.
struct Routes {
    /// Where each turn takes each sticker.
    std::array<std::array<std::uint8_t, stickerCount>, turnCount> destination{};
    /// For each top edge, the turns that it needs to get home from each sticker if no other edge matters.
    std::array<std::array<std::uint8_t, stickerCount>, topEdgeCount> distance{};

    Routes() {
        for (int turn = 0; turn < turnCount; ++turn) {
            for (int sticker = 0; sticker < stickerCount; ++sticker) {
                destination[turn][Shuffle::of(moveOf(static_cast<Turn>(turn))).sourceOf(sticker)] = sticker;
            }
        }
        for (int edge = 0; edge < topEdgeCount; ++edge) {
            measure(distance[edge], edgeStickers[edge][0]);
        }
    }

    void measure(std::array<std::uint8_t, stickerCount>& turns, int home) const {
        turns.fill(UINT8_MAX);
        turns[home] = 0;
        std::vector<int> reached{home};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const auto& turn : destination) {
                if (const int sticker = turn[reached[next]]; turns[sticker] == UINT8_MAX) {
                    turns[sticker] = turns[reached[next]] + 1;
                    reached.push_back(sticker);
                }
            }
        }
    }
};

struct Followed {
    int edge = 0;
    int sticker = 0;
};

/// Depth first, for exactly `turnsLeft` turns. On success `moves` ends with them, and `edges` is as it was.
bool reachHome(const Routes& routes, std::vector<Followed>& edges, int turnsLeft, Moves& moves) {
    if (std::ranges::any_of(edges,
                            [&](Followed each) { return routes.distance[each.edge][each.sticker] > turnsLeft; })) {
        return false;
    }
    const auto make = [&](Turn turn) {
        for (Followed& each : edges) {
            each.sticker = routes.destination[static_cast<int>(turn)][each.sticker];
        }
    };
    for (int index = 0; index < turnCount && turnsLeft > 0; ++index) {
        const auto turn = static_cast<Turn>(index);
        if (!moves.empty() && moves.back().face == faceOf(turn)) {
            continue;
        }
        moves.push_back(moveOf(turn));
        make(turn);
        const bool reached = reachHome(routes, edges, turnsLeft - 1, moves);
        make(inverse(turn));
        if (reached) {
            return true;
        }
        moves.pop_back();
    }
    return turnsLeft == 0;
}

} // namespace

Moves bringTopEdgeHome(const Stickers& cube, Edge edge) {
    static const Routes routes;
    const Cubies cubies = *toCubies(cube);
    std::vector<Followed> edges;
    for (int place = 0; place < edgeCount; ++place) {
        const int piece = cubies.edges[place];
        const bool atHome = piece == place && cubies.flips[place] == 0;
        if (piece == static_cast<int>(edge) || (atHome && piece < topEdgeCount)) {
            edges.push_back({piece, edgeStickers[place][cubies.flips[place]]});
        }
    }
    Moves moves;
    for (int length = 0; !reachHome(routes, edges, length, moves); ++length) {
    }
    return moves;
}

} // namespace cube
