// The deductions. A vector holds one cell of many boards, and each of its lanes a bit for each digit, so one
// instruction reasons about all nine digits of every board, with no branch and no shuffle.

#include "sudoku/solver/boards.hpp"

// Highway compiles this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sudoku/solver/sweep.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sudoku::lanes::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::uint16_t, laneCount> tag;
using Vector = hn::Vec<decltype(tag)>;
using Mask = hn::Mask<decltype(tag)>;
constexpr int width = hn::MaxLanes(tag);

/// As many of the boards as one vector holds.
class Slice {
public:
    Slice(Boards& boards, int firstLane) : boards_(&boards), firstLane_(firstLane) {}

    Vector load(const Boards::PerLane& values) const { return hn::Load(tag, &values[firstLane_]); }
    void store(Vector vector, Boards::PerLane& values) const { hn::Store(vector, tag, &values[firstLane_]); }

    Vector cell(int index) const { return load(boards_->cells[index]); }
    void setCell(int index, Vector candidates) const { store(candidates, boards_->cells[index]); }

    LaneSet lanesOf(Mask mask) const {
        std::array<std::uint8_t, 8> bytes{};
        hn::StoreMaskBits(tag, mask, bytes.data());
        return (bytes[0] | bytes[1] << 8 | bytes[2] << 16 | LaneSet{bytes[3]} << 24) << firstLane_;
    }

private:
    Boards* boards_;
    std::size_t firstLane_;
};

HWY_INLINE Mask equals(Vector vector, int value) {
    return hn::Eq(vector, hn::Set(tag, value));
}

HWY_INLINE Mask hasThree(Vector digits) {
    return equals(hn::PopulationCount(digits), 3);
}

/// The cell's digit if it has only one candidate, or else nothing.
HWY_INLINE Vector settledDigit(Vector cell) {
    return hn::IfThenElseZero(equals(hn::And(cell, hn::Sub(cell, hn::Set(tag, 1))), 0), cell);
}

// A chute is three boxes in a line. Each of its three lines crosses each box in a triad of cells. The triads are
// numbered 3 * line + box.
using PerTriad = std::array<Vector, 9>;

/// The triad that is some lines and boxes further on, wrapping round.
constexpr int shifted(int triad, int lines, int boxes) {
    return (3 * (((triad / 3) + lines) % 3)) + ((triad + boxes) % 3);
}

/// `digits` without those that `others` has in the rest of the triad's line.
HWY_INLINE Vector withoutRestOfLine(Vector digits, const PerTriad& others, int triad) {
    return hn::AndNot(hn::Or(others[shifted(triad, 0, 1)], others[shifted(triad, 0, 2)]), digits);
}

/// Makes the deductions of one chute, whose cells are `Along` apart in a line and whose lines are `Across` apart.
/// Returns the digits that still have room in it.
template <int Along, int Across>
HWY_NOINLINE Vector sweepChute(Slice slice, std::ptrdiff_t corner) {
    constexpr auto offsetOf = [](int triad) { return (triad / 3 * Across) + (triad % 3 * 3 * Along); };

    // What each triad may hold, and what it must: its settled digits, or all its candidates if there are just three.
    PerTriad may;
    PerTriad must;
    HWY_UNROLL(9)
    for (int triad = 0; triad < 9; ++triad) {
        const Vector a = slice.cell(corner + offsetOf(triad));
        const Vector b = slice.cell(corner + offsetOf(triad) + Along);
        const Vector c = slice.cell(corner + offsetOf(triad) + (2 * Along));
        may[triad] = hn::Or3(a, b, c);
        must[triad] = hn::IfThenElse(hasThree(may[triad]), may[triad],
                                     hn::Or3(settledDigit(a), settledDigit(b), settledDigit(c)));
    }
    HWY_UNROLL(9)
    for (int triad = 0; triad < 9; ++triad) {
        may[triad] = withoutRestOfLine(may[triad], must, triad);
    }

    // A digit takes one triad in each line and each box, so it fits a triad only if it also fits a diagonal of the
    // four triads that share neither. This one test clears boxes of settled digits and finds all locked candidates.
    PerTriad fits;
    HWY_UNROLL(9)
    for (int triad = 0; triad < 9; ++triad) {
        const Vector diagonal = hn::And(may[shifted(triad, 1, 1)], may[shifted(triad, 2, 2)]);
        fits[triad] = hn::And(may[triad], hn::OrAnd(diagonal, may[shifted(triad, 1, 2)], may[shifted(triad, 2, 1)]));
    }

    // A triad needs the digits that fit nowhere else in its line. Three of them fill it, and one that only a single
    // cell can take is a hidden single.
    HWY_UNROLL(9)
    for (int triad = 0; triad < 9; ++triad) {
        const Vector needed = withoutRestOfLine(fits[triad], fits, triad);
        const Vector allowed = hn::IfThenElse(hasThree(needed), needed, fits[triad]);
        const std::ptrdiff_t first = corner + offsetOf(triad);
        const std::array cells = {slice.cell(first), slice.cell(first + Along), slice.cell(first + (2 * Along))};
        HWY_UNROLL(3)
        for (int place = 0; place < 3; ++place) {
            const Vector hidden = hn::AndNot(hn::Or(cells[(place + 1) % 3], cells[(place + 2) % 3]), needed);
            slice.setCell(first + (place * Along),
                          hn::IfThenElse(equals(hidden, 0), hn::And(cells[place], allowed), hidden));
        }
    }
    return hn::Or3(fits[0], fits[1], fits[2]);
}

using PerCell = std::array<Vector, 81>;

/// Of the open cells with the fewest candidates, the one with the fewest settled peers, where a guess reaches furthest.
HWY_NOINLINE Vector choosePivot(const PerCell& counts) {
    // A cell's rank has its candidates in bits 12 up, its settled peers in bits 7 to 11, and the cell itself below.
    const Vector onePeer = hn::Set(tag, 1 << 7);
    std::array<std::array<Vector, 3>, 9> inRowTriad;
    std::array<std::array<Vector, 3>, 9> inColumnTriad;
    for (int line = 0; line < 9; ++line) {
        HWY_UNROLL(3)
        for (int box = 0; box < 3; ++box) {
            Vector across = hn::Zero(tag);
            Vector down = hn::Zero(tag);
            HWY_UNROLL(3)
            for (int place = 3 * box; place < (3 * box) + 3; ++place) {
                across = hn::Add(across, hn::IfThenElseZero(equals(counts[(9 * line) + place], 1), onePeer));
                down = hn::Add(down, hn::IfThenElseZero(equals(counts[(9 * place) + line], 1), onePeer));
            }
            inRowTriad[line][box] = across;
            inColumnTriad[line][box] = down;
        }
    }

    Vector best = hn::Set(tag, UINT16_MAX);
    for (int band = 0; band < 3; ++band) {
        HWY_UNROLL(3)
        for (int stack = 0; stack < 3; ++stack) {
            const int top = 3 * band;
            const Vector inBox =
                hn::Add(inRowTriad[top][stack], hn::Add(inRowTriad[top + 1][stack], inRowTriad[top + 2][stack]));
            HWY_UNROLL(9)
            for (int place = 0; place < 9; ++place) {
                const int row = top + (place / 3);
                const int column = (3 * stack) + (place % 3);
                const int cell = (9 * row) + column;
                const Vector inRow = hn::Add(inRowTriad[row][(stack + 1) % 3], inRowTriad[row][(stack + 2) % 3]);
                const Vector inColumn =
                    hn::Add(inColumnTriad[column][(band + 1) % 3], inColumnTriad[column][(band + 2) % 3]);
                // Taking 2 from the count wraps a settled cell round to the worst rank.
                const Vector own = hn::Add(hn::ShiftLeft<12>(counts[cell]), hn::Set(tag, cell + 0x10000 - (2 << 12)));
                best = hn::Min(best, hn::Add(hn::Add(hn::Add(inBox, inRow), inColumn), own));
            }
        }
    }
    return hn::And(best, hn::Set(tag, 0x7f));
}

void sweepSlice(Boards& boards, int firstLane, LaneSet busy, Verdicts& verdicts) {
    const Slice slice(boards, firstLane);
    Vector withRoom = hn::Set(tag, allDigits);
    for (int chute = 0; chute < 3; ++chute) {
        withRoom = hn::And(withRoom, sweepChute<1, 9>(slice, 27 * chute));
        withRoom = hn::And(withRoom, sweepChute<9, 1>(slice, 3 * chute));
    }

    PerCell counts;
    Vector total = hn::Zero(tag);
    Vector fewest = hn::Set(tag, 9);
    HWY_UNROLL(9)
    for (int cell = 0; cell < 81; ++cell) {
        counts[cell] = hn::PopulationCount(slice.cell(cell));
        total = hn::Add(total, counts[cell]);
        fewest = hn::Min(fewest, counts[cell]);
    }

    // Even a full board is solved only once a sweep has left it alone, since its last digits may clash.
    const LaneSet possible = busy & slice.lanesOf(hn::AndNot(equals(fewest, 0), equals(withRoom, allDigits)));
    const LaneSet unchanged = possible & slice.lanesOf(hn::Eq(total, slice.load(boards.total)));
    const LaneSet stuck = unchanged & ~slice.lanesOf(equals(total, 81));
    slice.store(total, boards.total);
    if (stuck != 0) {
        slice.store(choosePivot(counts), boards.pivot);
    }
    verdicts.impossible |= busy & ~possible;
    verdicts.solved |= unchanged & ~stuck;
    verdicts.stuck |= stuck;
}

Verdicts sweepSlices(Boards& boards, LaneSet busy) {
    constexpr LaneSet firstSlice = ~LaneSet{0} >> (laneCount - width);
    Verdicts verdicts;
    for (int firstLane = 0; firstLane < laneCount; firstLane += width) {
        if (const LaneSet inSlice = busy & (firstSlice << firstLane); inSlice != 0) {
            sweepSlice(boards, firstLane, inSlice, verdicts);
        }
    }
    return verdicts;
}

} // namespace
} // namespace sudoku::lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sudoku::lanes {

HWY_EXPORT(sweepSlices);

Verdicts sweep(Boards& boards, LaneSet busy) {
    return HWY_DYNAMIC_DISPATCH(sweepSlices)(boards, busy);
}

} // namespace sudoku::lanes
#endif
