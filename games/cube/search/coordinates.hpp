#pragma once

#include "cube/search/symmetry.hpp"
#include "cube/search/turn_set.hpp"

#include <vector>

namespace cube::search {

/// One aspect of a cube as a small number, 0 when solved, with tables of what turns and upright symmetries do to it.
class Coordinate {
public:
    /// `read(cube)` gives the number, and `nextExample()` a cube for each number in turn. Only `turns` are tabulated.
    template <class Read, class Examples>
    Coordinate(int count, TurnSet turns, Read read, Examples nextExample);

    int count() const { return static_cast<int>(turned_.size()); }
    std::uint32_t turned(std::uint32_t value, Turn turn) const { return turned_[value][static_cast<int>(turn)]; }
    std::uint32_t image(std::uint32_t value, int symmetry) const { return images_[value][symmetry]; }

private:
    std::vector<std::array<std::uint16_t, turnCount>> turned_;
    std::vector<std::array<std::uint16_t, Symmetry::uprightCount>> images_;
};

/// A coordinate whose values are sorted into classes that are images of each other, and so equally far from solved.
class ReducedCoordinate : public Coordinate {
public:
    struct Member {
        std::uint16_t classNumber;
        /// Takes the value to the representative of its class.
        std::uint8_t symmetry;
    };

    explicit ReducedCoordinate(Coordinate plain);

    int classCount() const { return static_cast<int>(representatives_.size()); }
    std::uint32_t representative(int classNumber) const { return representatives_[classNumber]; }
    Member member(std::uint32_t value) const { return members_[value]; }

private:
    std::vector<std::uint16_t> representatives_;
    std::vector<Member> members_;
};

/// The places of the four edges that belong between U and D (the slice) above 11 bits of edge flips. The two are one
/// coordinate because the image of the flips depends on where the slice is.
class FlipSlice {
public:
    static constexpr int flipBits = 11;
    static constexpr std::uint32_t flipCount = 1U << flipBits;
    static constexpr int sliceCount = 495;

    FlipSlice();

    static constexpr int count() { return sliceCount * flipCount; }

    std::uint32_t turned(std::uint32_t value, Turn turn) const {
        return slices_.turned(value >> flipBits, turn) << flipBits | flips_.turned(value % flipCount, turn);
    }

    std::uint32_t image(std::uint32_t value, int symmetry) const {
        return unflippedImages_[value >> flipBits][symmetry] ^ flips_.image(value % flipCount, symmetry);
    }

    /// The flips alone, as they behave while the slice is at home.
    const Coordinate& flips() const { return flips_; }

private:
    Coordinate flips_;
    Coordinate slices_;
    std::vector<std::array<std::uint32_t, Symmetry::uprightCount>> unflippedImages_;
};

/// The values of a reduced coordinate and one other.
struct Pair {
    std::uint32_t first;
    std::uint32_t second;

    bool isSolved() const { return (first | second) == 0; }
};

/// The twists and the FlipSlice: all that the first phase cares about. It is solved in the subgroup.
using Coset = Pair;

Coset cosetOf(const Cubies& cube);

/// Where each of the four slice edges is.
Coordinate sliceEdgesCoordinate();
/// The order of the corners, and the value of sliceEdgesCoordinate().
Pair placesOf(const Cubies& cube);

struct Coordinates {
    ReducedCoordinate twists;
    FlipSlice flipSlice;
    ReducedCoordinate cornerOrder;
    /// Of the eight edges on U and D, and of the four in the slice. They have a meaning only in the subgroup.
    Coordinate edgeOrder;
    Coordinate sliceOrder;
};

/// Made on first use.
const Coordinates& coordinates();

} // namespace cube::search
