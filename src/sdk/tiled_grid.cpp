#include <cellcade/tiled_grid.hpp>

#include <cellcade/archive.hpp>

#include <algorithm>
#include <atomic>
#include <charconv>

namespace cellcade {
namespace {

constexpr int letters = 26;

std::string toRuns(std::span<const std::uint8_t> values) {
    std::string runs;
    for (auto start = values.begin(); start != values.end();) {
        const std::uint8_t value = *start;
        const auto end = std::find_if(start, values.end(), [value](std::uint8_t other) { return other != value; });
        if (end - start > 1) {
            runs += std::to_string(end - start);
        }
        if (value >= letters) {
            runs += static_cast<char>('A' + value / letters - 1);
        }
        runs += static_cast<char>('a' + value % letters);
        start = end;
    }
    return runs;
}

/// False unless the runs are well formed and fill `values` exactly. The string's terminator ends any broken run.
bool fromRuns(const std::string& runs, std::span<std::uint8_t> values) {
    const char* const end = runs.data() + runs.size();
    for (const char* next = runs.data(); next != end; ++next) {
        std::size_t count = 1;
        if (*next >= '0' && *next <= '9') {
            count = 0; // Stays so if the number is too large to read.
            next = std::from_chars(next, end, count).ptr;
        }
        int value = 0;
        if (*next >= 'A' && *next <= 'Z') {
            value = (*next++ - 'A' + 1) * letters;
        }
        value += *next - 'a';
        if (*next < 'a' || *next > 'z' || value > UINT8_MAX || count == 0 || count > values.size()) {
            return false;
        }
        std::fill_n(values.begin(), count, value);
        values = values.subspan(count);
    }
    return values.empty();
}

} // namespace

TiledGrid::TiledGrid(Size size, std::uint8_t initial) : size_(size) {
    if (std::min(size.width, size.height) < 0 || std::max(size.width, size.height) > largestSide) {
        throw Error("a grid cannot be {} by {}: the largest is {} by {}", size.width, size.height, largestSide,
                    largestSide);
    }
    tilesAcross_ = (size.width + tileSide - 1) / tileSide;
    tiles_.assign(tilesAcross_ * ((size.height + tileSide - 1) / tileSide), uniformTile(initial));
}

TiledGrid::TiledGrid(const Grid<std::uint8_t>& flat) : TiledGrid(flat.size()) {
    for (int y = 0; y < height(); ++y) {
        writeRow(y, flat.values().subspan(y * width(), width()));
    }
}

void TiledGrid::set(Point place, std::uint8_t value) {
    if ((*this)[place] != value) {
        *writable(place) = value;
    }
}

void TiledGrid::fill(Range range, std::uint8_t value) {
    std::shared_ptr<Tile> uniform;
    for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
        const Range part = rangeOf(tile).intersection(range);
        if (part == rangeOf(tile)) {
            tiles_[tile] = uniform = uniform ? uniform : uniformTile(value);
        } else if (!part.empty()) {
            for (int y = part.y; y < part.bottom(); ++y) {
                std::fill_n(writable({part.x, y}), part.width, value);
            }
        }
    }
}

void TiledGrid::readRow(int y, std::span<std::uint8_t> values) const {
    for (std::size_t x = 0; x < values.size(); x += tileSide) {
        const auto row = rowOf(tileIndex({static_cast<int>(x), y}), y);
        std::copy_n(row.begin(), std::min(row.size(), values.size() - x), &values[x]);
    }
}

void TiledGrid::writeRow(int y, std::span<const std::uint8_t> values) {
    for (std::size_t x = 0; x < values.size(); x += tileSide) {
        const Point place{static_cast<int>(x), y};
        const auto piece = values.subspan(x, std::min<std::size_t>(tileSide, values.size() - x));
        if (!std::equal(piece.begin(), piece.end(), rowOf(tileIndex(place), y).begin())) {
            std::ranges::copy(piece, writable(place));
        }
    }
}

Grid<std::uint8_t> TiledGrid::flat() const {
    Grid<std::uint8_t> copy(size_);
    for (int y = 0; y < height(); ++y) {
        readRow(y, copy.values().subspan(y * width(), width()));
    }
    return copy;
}

std::uint8_t TiledGrid::highest() const {
    std::uint8_t most = 0;
    for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
        const Range range = rangeOf(tile);
        for (int y = range.y; y < range.bottom(); ++y) {
            for (const std::uint8_t value : rowOf(tile, y)) {
                most = std::max(most, value);
            }
        }
    }
    return most;
}

void TiledGrid::persist(Archive& archive) {
    // Copies share most tiles, so each is charged only its part of them.
    std::size_t bytes = tiles_.size() * sizeof(tiles_.front());
    for (const auto& tile : tiles_) {
        bytes += tile ? sizeof(*tile) / tile.use_count() : 0;
    }
    if (archive.weigh(bytes)) {
        return;
    }
    Size size = size_;
    std::string runs = archive.loading() ? std::string() : toRuns(flat().values());
    archive.field("width", size.width, 0, largestSide);
    archive.field("height", size.height, 0, largestSide);
    archive.field("runs", runs);
    if (archive.loading()) {
        Grid<std::uint8_t> loaded(size);
        archive.require(fromRuns(runs, loaded.values()), "its runs fill the grid exactly");
        *this = TiledGrid(loaded);
    }
}

bool TiledGrid::operator==(const TiledGrid& other) const {
    if (size_ != other.size_) {
        return false;
    }
    for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
        if (tiles_[tile] == other.tiles_[tile]) {
            continue;
        }
        const Range range = rangeOf(tile);
        for (int y = range.y; y < range.bottom(); ++y) {
            const auto row = rowOf(tile, y);
            if (!std::equal(row.begin(), row.end(), other.rowOf(tile, y).begin())) {
                return false;
            }
        }
    }
    return true;
}

Range TiledGrid::rangeOf(std::size_t tile) const {
    const Point corner{static_cast<int>(tile % tilesAcross_), static_cast<int>(tile / tilesAcross_)};
    return Range::at(corner * tileSide, {tileSide, tileSide}).intersection(bounds());
}

std::span<const std::uint8_t> TiledGrid::rowOf(std::size_t tile, int y) const {
    return std::span(*tiles_[tile]).subspan(offsetInTile({0, y}), rangeOf(tile).width);
}

std::shared_ptr<TiledGrid::Tile> TiledGrid::uniformTile(std::uint8_t value) {
    auto tile = std::make_shared<Tile>();
    tile->fill(value);
    return tile;
}

std::uint8_t* TiledGrid::writable(Point place) {
    std::shared_ptr<Tile>& tile = tiles_[tileIndex(place)];
    if (tile.use_count() > 1) {
        tile = std::make_shared<Tile>(*tile);
    }
    // The count is read without ordering, and a copy on another thread may only just have stopped reading the tile.
    std::atomic_thread_fence(std::memory_order_acquire);
    return &(*tile)[offsetInTile(place)];
}

} // namespace cellcade
