#pragma once

#include <array>
#include <cstdint>

namespace sudoku::lanes {

/// How many boards are worked on at once. It is the same for every width of vector, so the search is too.
constexpr int laneCount = 32;

/// A set of lanes, lane 0 in the lowest bit.
using LaneSet = std::uint32_t;

/// The digits that a cell may still hold, 1 in the lowest bit.
using Candidates = std::uint16_t;
constexpr Candidates allDigits = 0x1ff;

/// Boards side by side, so that one vector holds the same cell of many.
struct alignas(64) Boards {
    using PerLane = std::array<std::uint16_t, laneCount>;

    std::array<PerLane, 81> cells{};
    /// How many candidates each board had after its last sweep. Set it to 0 on putting a new board in a lane.
    PerLane total{};
    /// For a board that is stuck, the best cell to guess at.
    PerLane pivot{};
};

/// What a sweep made of the boards. A lane in none of these sets has changed, and needs another sweep.
struct Verdicts {
    LaneSet impossible = 0;
    LaneSet solved = 0;
    LaneSet stuck = 0;
};

/// Makes one round of deductions on the `busy` boards, with the widest vectors that the processor has. It never
/// removes a candidate that is part of a solution. The other lanes are left holding nothing of use.
Verdicts sweep(Boards& boards, LaneSet busy);

} // namespace sudoku::lanes
