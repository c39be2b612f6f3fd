#pragma once

#include "sudoku/logic/bits.hpp"

#include <array>

namespace sudoku {

using Digits = Bits<std::uint16_t, 1, 9>;
/// Cells are numbered row by row.
using Cells = Bits<__uint128_t, 0, 80>;
/// A house holds each digit once. The nine rows come first, then the columns, then the boxes.
using Houses = Bits<std::uint32_t, 0, 26>;

inline constexpr Houses allRows = Houses::between(0, 8);
inline constexpr Houses allColumns = Houses::between(9, 17);
inline constexpr Houses allBoxes = Houses::between(18, 26);
inline constexpr Houses allLines = allRows | allColumns;

/// A digit that a cell may hold.
struct Candidate {
    int cell = 0;
    int digit = 1;

    bool operator==(const Candidate&) const = default;
};

constexpr int rowOf(int cell) {
    return cell / 9;
}

constexpr int columnOf(int cell) {
    return 9 + cell % 9;
}

constexpr int boxOf(int cell) {
    return 18 + cell / 27 * 3 + cell % 9 / 3;
}

inline constexpr std::array<Houses, 81> housesOf = [] {
    std::array<Houses, 81> houses;
    for (const int cell : Cells::all()) {
        houses[cell] = {rowOf(cell), columnOf(cell), boxOf(cell)};
    }
    return houses;
}();

inline constexpr std::array<Cells, 27> cellsOf = [] {
    std::array<Cells, 27> cells;
    for (const int cell : Cells::all()) {
        for (const int house : housesOf[cell]) {
            cells[house].add(cell);
        }
    }
    return cells;
}();

/// The twenty cells that a cell sees: those that share a house with it.
inline constexpr std::array<Cells, 81> peersOf = [] {
    std::array<Cells, 81> peers;
    for (const int cell : Cells::all()) {
        peers[cell] = (cellsOf[rowOf(cell)] | cellsOf[columnOf(cell)] | cellsOf[boxOf(cell)]).without(cell);
    }
    return peers;
}();

constexpr Cells cellsIn(Houses houses) {
    Cells cells;
    for (const int house : houses) {
        cells |= cellsOf[house];
    }
    return cells;
}

constexpr Cells seenByAll(Cells cells) {
    Cells seen = Cells::all();
    for (const int cell : cells) {
        seen &= peersOf[cell];
    }
    return seen;
}

/// The houses that hold every one of `cells`.
constexpr Houses housesHolding(Cells cells) {
    Houses houses = Houses::all();
    for (const int cell : cells) {
        houses &= housesOf[cell];
    }
    return houses;
}

/// The houses that hold any of `cells`.
constexpr Houses housesTouching(Cells cells) {
    Houses houses;
    for (const int cell : cells) {
        houses |= housesOf[cell];
    }
    return houses;
}

} // namespace sudoku
