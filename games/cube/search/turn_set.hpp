#pragma once

#include "cube/pieces/turn.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace cube::search {

/// Bit N stands for the turn numbered N.
using TurnSet = std::uint32_t;

constexpr TurnSet only(Turn turn) {
    return 1U << static_cast<int>(turn);
}

constexpr TurnSet turnsOf(Face face) {
    return 7U << (static_cast<int>(face) * 3);
}

inline constexpr TurnSet allTurns = (1U << turnCount) - 1;

/// The turns of the second phase, which keep what the first has gained. The cubes that they make are the subgroup.
inline constexpr TurnSet subgroupTurns =
    turnsOf(Face::U) | turnsOf(Face::D) | only(Turn::R2) | only(Turn::F2) | only(Turn::L2) | only(Turn::B2);

/// `rule(turn)` for every turn, as a function that looks the answer up.
template <class Rule>
constexpr auto tabulated(Rule rule) {
    std::array<decltype(rule(Turn{})), turnCount> answers{};
    for (int turn = 0; turn < turnCount; ++turn) {
        answers[turn] = rule(static_cast<Turn>(turn));
    }
    return [answers](Turn turn) -> const auto& { return answers[static_cast<int>(turn)]; };
}

/// The turns worth trying after `last`: not the same face again, and opposite faces, which commute, in one order only.
inline constexpr auto turnsAfter = tabulated([](Turn last) {
    const Face face = faceOf(last);
    return allTurns & ~turnsOf(face) & ~turnsOf(std::min(face, opposite(face)));
});

/// For `for (const Turn turn : Each(set))`, which goes in the order of Turn.
class Each {
public:
    explicit constexpr Each(TurnSet set) : rest_(set) {}

    constexpr Each begin() const { return *this; }
    static constexpr Each end() { return Each(0); }
    constexpr Turn operator*() const { return static_cast<Turn>(std::countr_zero(rest_)); }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    bool operator==(const Each&) const = default;

private:
    TurnSet rest_;
};

} // namespace cube::search
