#include "path/search/jump_map.hpp"

namespace path {
namespace {

constexpr Way clockwise(Way way) {
    return (way + 1) % straightWays;
}

constexpr Way anticlockwise(Way way) {
    return (way + straightWays - 1) % straightWays;
}

/// From `bit` to the next one that is set in `wordAt(N)`. The rim sees to it that there is one.
template <class WordAt>
int distanceToBit(std::size_t bit, int sign, WordAt wordAt) {
    const std::size_t next = bit + sign;
    std::size_t index = next / 64;
    std::uint64_t word = wordAt(index) & (sign > 0 ? UINT64_MAX << next % 64 : UINT64_MAX >> (63 - next % 64));
    while (word == 0) {
        word = wordAt(index += sign);
    }
    return static_cast<int>(sign > 0 ? index * 64 + std::countr_zero(word) - bit
                                     : bit - (index * 64 + 63 - std::countl_zero(word)));
}

/// Flips a square of bits about its diagonal, by swapping ever smaller blocks.
void transpose(std::array<std::uint64_t, 64>& square) {
    std::uint64_t lowHalves = UINT32_MAX;
    for (int side = 32; side > 0; side /= 2, lowHalves ^= lowHalves << side) {
        for (int block = 0; block < 64; block += 2 * side) {
            for (int row = block; row < block + side; ++row) {
                const std::uint64_t differing = (square[row] >> side ^ square[row + side]) & lowHalves;
                square[row] ^= differing << side;
                square[row + side] ^= differing;
            }
        }
    }
}

/// Bit N is the weight, 0 or 1, of cell N.
std::uint64_t packed(std::span<const std::uint8_t> cells) {
    std::array<std::uint64_t, 8> octets{};
    std::ranges::copy(cells, reinterpret_cast<std::uint8_t*>(octets.data()));
    // The product gathers the low bit of each byte in its top byte.
    constexpr std::uint64_t gather =
        std::endian::native == std::endian::little ? 0x0102040810204080 : 0x8040201008040201;
    std::uint64_t word = 0;
    for (std::size_t index = 0; index < octets.size(); ++index) {
        word |= octets[index] * gather >> 56 << 8 * index;
    }
    return word;
}

} // namespace

// A line's cells start at its second word, and the last line is followed by as many more as make a whole square.
JumpMap::Lines::Lines(int count, int length)
    : bitsInLine_((length + 63) / 64 * 64 + rim), open_(((count + 63) / 64 * 64 + 2) * bitsInLine_ / 64 + 1) {}

void JumpMap::Lines::findStops() {
    forward_.assign(open_.size(), UINT64_MAX);
    backward_ = forward_;
    const std::size_t line = bitsInLine_ / 64;
    const auto before = [&](std::size_t word) { return open_[word] << 1 | open_[word - 1] >> 63; };
    const auto after = [&](std::size_t word) { return open_[word] >> 1 | open_[word + 1] << 63; };
    for (std::size_t word = line + 1; word + line + 1 < open_.size(); ++word) {
        const auto stops = [&](auto behind) {
            const std::uint64_t wallEnded =
                (open_[word - line] & ~behind(word - line)) | (open_[word + line] & ~behind(word + line));
            return ~open_[word] | (wallEnded & behind(word));
        };
        forward_[word] = stops(before);
        backward_[word] = stops(after);
    }
}

Point JumpMap::Lines::placeOf(std::size_t bit) const {
    return {static_cast<int>(bit % bitsInLine_) - rim, static_cast<int>(bit / bitsInLine_) - 1};
}

inline int JumpMap::Lines::distanceToStop(std::size_t bit, int sign) const {
    const std::uint64_t* stops = sign > 0 ? forward_.data() : backward_.data();
    return distanceToBit(bit, sign, [stops](std::size_t index) { return stops[index]; });
}

int JumpMap::Lines::room(std::size_t bit, int sign) const {
    return distanceToBit(bit, sign, [this](std::size_t index) { return ~open_[index]; }) - 1;
}

JumpMap::JumpMap(const Weights& weights)
    : rows_(weights.height(), weights.width()), columns_(weights.width(), weights.height()) {
    for (int top = 0; top < weights.height(); top += 64) {
        for (int left = 0; left < weights.width(); left += 64) {
            std::array<std::uint64_t, 64> square{};
            for (int y = top; y < std::min(top + 64, weights.height()); ++y) {
                const std::span cells(&weights[{left, y}], std::min(64, weights.width() - left));
                rows_.word(y, left) = square[y - top] = packed(cells);
            }
            transpose(square);
            for (int x = left; x < left + 64; ++x) {
                columns_.word(x, top) = square[x - left];
            }
        }
    }
    rows_.findStops();
    columns_.findStops();

    cornersBeforeWord_.resize(rows_.wordCount());
    for (std::size_t word = 0; word < rows_.wordCount(); ++word) {
        cornersBeforeWord_[word] = cornerCount();
        for (std::uint64_t bits = rows_.corners(word); bits != 0; bits &= bits - 1) {
            corners_.push_back(rows_.placeOf(word * 64 + std::countr_zero(bits)));
        }
    }
}

inline Node JumpMap::cornersBefore(std::size_t bit) const {
    return cornersBeforeWord_[bit / 64] + std::popcount(rows_.corners(bit / 64) & ~(UINT64_MAX << bit % 64));
}

std::optional<Node> JumpMap::cornerAt(Point cell) const {
    const std::size_t bit = rows_.bit(cell.y, cell.x);
    return (rows_.corners(bit / 64) >> bit % 64 & 1) != 0 ? std::optional(cornersBefore(bit)) : std::nullopt;
}

inline bool JumpMap::canStep(Point from, Point diagonal) const {
    return isOpen(from + diagonal) && isOpen({from.x + diagonal.x, from.y}) && isOpen({from.x, from.y + diagonal.y});
}

bool JumpMap::isClear(Point from, Point diagonal, int steps) const {
    for (; steps > 0 && canStep(from, diagonal); --steps) {
        from = from + diagonal;
    }
    return steps == 0;
}

JumpMap::Cross JumpMap::crossAt(Point centre) const {
    const int left = rows_.room(rows_.bit(centre.y, centre.x), -1);
    const int right = rows_.room(rows_.bit(centre.y, centre.x), 1);
    const int up = columns_.room(columns_.bit(centre.x, centre.y), -1);
    const int down = columns_.room(columns_.bit(centre.x, centre.y), 1);
    return {centre, {centre.x - left, centre.y - up, left + 1 + right, up + 1 + down}};
}

inline bool JumpMap::opensUp(Point cell, Way arrival, Way turn) const {
    return isOpen(cell + ways[turn]) && !isOpen(cell + ways[turn] - ways[arrival]);
}

bool JumpMap::stopsAt(Point corner, Way arrival) const {
    return isOpen(corner - ways[arrival]) &&
           (opensUp(corner, arrival, clockwise(arrival)) || opensUp(corner, arrival, anticlockwise(arrival)));
}

template <Way Straight>
inline void JumpMap::scanStraight(Point from, std::vector<Jump>& jumps) const {
    constexpr Point step = ways[Straight];
    const int distance = step.y == 0 ? rows_.distanceToStop(rows_.bit(from.y, from.x), step.x)
                                     : columns_.distanceToStop(columns_.bit(from.x, from.y), step.y);
    const Point stop = from + step * distance;
    if (const std::size_t bit = rows_.bit(stop.y, stop.x); rows_.isOpen(bit)) {
        jumps.push_back(
            {cornersBefore(bit), Straight, static_cast<std::uint16_t>(stop.x), static_cast<std::uint16_t>(stop.y)});
    }
}

template <Way Straight>
void JumpMap::scanDiagonal(Point from, std::vector<Jump>& jumps) const {
    constexpr Point step = ways[straightWays + Straight];
    while (canStep(from, step)) {
        from = from + step;
        scanStraight<Straight>(from, jumps);
        scanStraight<clockwise(Straight)>(from, jumps);
    }
}

template <Way Arrival>
void JumpMap::scanOn(Point from, bool allRound, std::vector<Jump>& jumps) const {
    scanStraight<Arrival>(from, jumps);
    if (allRound) {
        scanDiagonal<Arrival>(from, jumps);
        return;
    }
    if (opensUp(from, Arrival, clockwise(Arrival))) {
        scanStraight<clockwise(Arrival)>(from, jumps);
        scanDiagonal<Arrival>(from, jumps);
    }
    if (opensUp(from, Arrival, anticlockwise(Arrival))) {
        scanStraight<anticlockwise(Arrival)>(from, jumps);
        scanDiagonal<anticlockwise(Arrival)>(from, jumps);
    }
}

void JumpMap::scan(Point from, Way arrival, std::vector<Jump>& jumps) const {
    static constexpr std::array scans{&JumpMap::scanOn<0>, &JumpMap::scanOn<1>, &JumpMap::scanOn<2>,
                                      &JumpMap::scanOn<3>};
    if (arrival != noWay) {
        (this->*scans[arrival])(from, false, jumps);
        return;
    }
    for (const auto quarter : scans) {
        (this->*quarter)(from, true, jumps);
    }
}

std::optional<JumpTable> JumpTable::of(const JumpMap& map) {
    constexpr std::size_t mostJumps = (std::size_t{128} << 20) / sizeof(Jump);
    JumpTable table;
    table.firsts_.reserve(map.cornerCount() * straightWays + 1);
    table.firsts_.push_back(0);
    for (Node corner = 0; corner < map.cornerCount(); ++corner) {
        for (Way arrival = 0; arrival < straightWays; ++arrival) {
            if (map.stopsAt(map.corner(corner), arrival)) {
                map.scan(map.corner(corner), arrival, table.jumps_);
            }
            table.firsts_.push_back(static_cast<std::uint32_t>(table.jumps_.size()));
        }
        if (table.jumps_.size() > mostJumps) {
            return std::nullopt;
        }
    }
    return table;
}

} // namespace path
