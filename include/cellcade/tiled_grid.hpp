#pragma once

#include <cellcade/grid.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace cellcade {

/// A rectangle of bytes, for game state that may run to millions of cells. It is a value, but copies share their tiles
/// until one of them writes: a copy costs a pointer for each tile, and a change costs only the tiles that it touches.
/// Different copies may be used on different threads.
class TiledGrid {
public:
    static constexpr int largestSide = 4096;

    TiledGrid() = default;
    /// Both throw Error if a side is negative or longer than `largestSide`.
    explicit TiledGrid(Size size, std::uint8_t initial = 0);
    explicit TiledGrid(const Grid<std::uint8_t>& flat);

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    Range bounds() const { return Range::at({}, size_); }
    bool contains(Point place) const { return bounds().contains(place); }

    /// `place` must be inside.
    std::uint8_t operator[](Point place) const { return (*tiles_[tileIndex(place)])[offsetInTile(place)]; }
    /// `place` must be inside.
    void set(Point place, std::uint8_t value);
    /// Whatever lies outside the grid is ignored.
    void fill(Range range, std::uint8_t value);

    /// These move the first `values.size()` cells of row `y`, which must exist.
    void readRow(int y, std::span<std::uint8_t> values) const;
    void writeRow(int y, std::span<const std::uint8_t> values);
    /// A plain copy, for work that reads every cell.
    Grid<std::uint8_t> flat() const;

    /// The greatest value of any cell, with which a game's `persist` can refuse values that it does not know.
    std::uint8_t highest() const;

    /// Saves the size, and the cells row by row as runs in one string, such as "12ab3a": a count, left out if it is 1,
    /// and a value, from `a` for 0 to `z` for 25. A capital before that adds 26 (`A`), 52 (`B`) and so on.
    void persist(Archive& archive);

    /// Shared tiles are not read, so a grid and its unchanged copy compare in microseconds.
    bool operator==(const TiledGrid& other) const;

private:
    static constexpr unsigned tileSide = 128;
    /// Cells that lie outside the grid hold any value.
    using Tile = std::array<std::uint8_t, std::size_t{tileSide} * tileSide>;

    std::size_t tileIndex(Point place) const {
        return static_cast<unsigned>(place.y) / tileSide * tilesAcross_ + static_cast<unsigned>(place.x) / tileSide;
    }
    static std::size_t offsetInTile(Point place) {
        return static_cast<unsigned>(place.y) % tileSide * tileSide + static_cast<unsigned>(place.x) % tileSide;
    }
    /// The cells of the grid that are in a tile.
    Range rangeOf(std::size_t tile) const;
    std::span<const std::uint8_t> rowOf(std::size_t tile, int y) const;
    static std::shared_ptr<Tile> uniformTile(std::uint8_t value);
    /// The cell, in a tile that no other grid shares.
    std::uint8_t* writable(Point place);

    Size size_;
    unsigned tilesAcross_ = 0;
    std::vector<std::shared_ptr<Tile>> tiles_;
};

} // namespace cellcade
