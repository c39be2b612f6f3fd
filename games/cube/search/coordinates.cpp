#include "cube/search/coordinates.hpp"

#include "cube/search/packed_order.hpp"

#include <algorithm>
#include <utility>

namespace cube::search {
namespace {

constexpr int twistCount = 2187;
constexpr int ordersOfEight = 40320;
constexpr int ordersOfFour = 24;
constexpr int firstSliceEdge = static_cast<int>(Edge::FR);

/// The last piece is left out, because the others decide its orientation.
template <int Base, std::size_t Count>
std::uint32_t readOrientations(const std::array<std::uint8_t, Count>& orientations) {
    std::uint32_t value = 0;
    for (std::size_t place = 0; place < Count - 1; ++place) {
        value = value * Base + orientations[place];
    }
    return value;
}

template <int Base, std::size_t Count>
Coordinate orientationCoordinate(int count, std::array<std::uint8_t, Count> Cubies::* orientations) {
    const auto read = [=](const Cubies& cube) { return readOrientations<Base>(cube.*orientations); };
    const auto nextExample = [=, value = 0]() mutable {
        Cubies cube;
        int sum = 0;
        for (int place = Count - 2, digits = value++; place >= 0; --place, digits /= Base) {
            sum += (cube.*orientations)[place] = digits % Base;
        }
        (cube.*orientations).back() = (Base - sum % Base) % Base;
        return cube;
    };
    return {count, allTurns, read, nextExample};
}

/// The order of `Count` pieces, which are at the places from `First` on.
template <auto Pieces, int First, int Count>
Coordinate orderCoordinate(int count, TurnSet turns) {
    const auto read = [](const Cubies& cube) { return rankOf<Count>(pack(cube.*Pieces) >> (4 * First)); };
    const auto nextExample = [cube = Cubies{}]() mutable {
        const Cubies example = cube;
        std::next_permutation((cube.*Pieces).begin() + First, (cube.*Pieces).begin() + First + Count);
        return example;
    };
    return {count, turns, read, nextExample};
}

/// The ways to choose four places, each as a bit a place with the last place lowest, numbered in rising order.
constexpr auto sliceNumbers = [] {
    std::array<std::uint16_t, 1U << edgeCount> numbers{};
    for (unsigned places = 0, next = 0; places < numbers.size(); ++places) {
        numbers[places] = std::popcount(places) == 4 ? next++ : 0;
    }
    return numbers;
}();

std::uint32_t readSlice(const Cubies& cube) {
    unsigned places = 0;
    for (const int edge : cube.edges) {
        places = places * 2 + edge / firstSliceEdge;
    }
    return sliceNumbers[places];
}

/// Gives a cube for each slice number in turn, with no edge flipped.
auto sliceExamples() {
    return [inSlice = std::array<int, edgeCount>{0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1}]() mutable {
        Cubies cube;
        std::array<std::uint8_t, 2> next{0, firstSliceEdge};
        std::ranges::transform(inSlice, cube.edges.begin(), [&](int kind) { return next[kind]++; });
        std::ranges::next_permutation(inSlice);
        return cube;
    };
}

std::uint32_t readFlipSlice(const Cubies& cube) {
    return readSlice(cube) << FlipSlice::flipBits | readOrientations<2>(cube.flips);
}

std::uint32_t readSliceEdges(const Cubies& cube) {
    PackedOrder order = 0;
    for (int place = edgeCount - 1; place >= 0; --place) {
        order = cube.edges[place] >= firstSliceEdge ? order << 4 | cube.edges[place] : order;
    }
    return readSlice(cube) * ordersOfFour + rankOf<4>(order);
}

} // namespace

template <class Read, class Examples>
Coordinate::Coordinate(int count, TurnSet turns, Read read, Examples nextExample) : turned_(count), images_(count) {
    // Only the least turn of each face and the four reflections are tried on cubes. The rest are products of those.
    TurnSet least = 0;
    for (const Turn turn : Each(turns)) {
        least |= (least & turnsOf(faceOf(turn))) == 0 ? only(turn) : 0;
    }
    for (int value = 0; value < count; ++value) {
        const Cubies cube = nextExample();
        for (const Turn turn : Each(least)) {
            turned_[value][static_cast<int>(turn)] = read(cube * turn);
        }
        for (int reflection = 1; reflection < Symmetry::uprightCount; reflection *= 2) {
            images_[value][reflection] = read(Symmetry::numbered(reflection)(cube));
        }
    }
    for (int value = 0; value < count; ++value) {
        for (const Turn turn : Each(turns & ~least)) {
            const int index = static_cast<int>(turn);
            turned_[value][index] = turned(turned_[value][index - 1], turnOf(faceOf(turn), 1));
        }
        images_[value][0] = value;
        for (unsigned symmetry = 1; symmetry < Symmetry::uprightCount; ++symmetry) {
            const unsigned last = std::bit_floor(symmetry);
            images_[value][symmetry] = images_[images_[value][symmetry - last]][last];
        }
    }
}

ReducedCoordinate::ReducedCoordinate(Coordinate plain) : Coordinate(std::move(plain)), members_(count()) {
    for (int value = 0; value < count(); ++value) {
        int toLeast = 0;
        for (int symmetry = 1; symmetry < Symmetry::uprightCount; ++symmetry) {
            toLeast = image(value, symmetry) < image(value, toLeast) ? symmetry : toLeast;
        }
        if (toLeast == 0) {
            members_[value].classNumber = representatives_.size();
            representatives_.push_back(value);
        }
        members_[value] = {members_[image(value, toLeast)].classNumber, static_cast<std::uint8_t>(toLeast)};
    }
}

FlipSlice::FlipSlice()
    : flips_(orientationCoordinate<2>(flipCount, &Cubies::flips)),
      slices_(sliceCount, allTurns, readSlice, sliceExamples()),
      unflippedImages_(sliceCount) {
    auto nextExample = sliceExamples();
    for (auto& images : unflippedImages_) {
        const Cubies cube = nextExample();
        for (int symmetry = 0; symmetry < Symmetry::uprightCount; ++symmetry) {
            images[symmetry] = readFlipSlice(Symmetry::numbered(symmetry)(cube));
        }
    }
}

Coset cosetOf(const Cubies& cube) {
    return {readOrientations<3>(cube.twists), readFlipSlice(cube)};
}

Coordinate sliceEdgesCoordinate() {
    const auto nextExample = [nextSlice = sliceExamples(), slice = Cubies{}, order = Cubies{}]() mutable {
        if (order == Cubies{}) {
            slice = nextSlice();
        }
        const Cubies example = order * slice;
        std::next_permutation(order.edges.begin() + firstSliceEdge, order.edges.end());
        return example;
    };
    return {FlipSlice::sliceCount * ordersOfFour, allTurns, readSliceEdges, nextExample};
}

Pair placesOf(const Cubies& cube) {
    return {static_cast<std::uint32_t>(rankOf<8>(pack(cube.corners))), readSliceEdges(cube)};
}

const Coordinates& coordinates() {
    static const Coordinates all{
        .twists = ReducedCoordinate(orientationCoordinate<3>(twistCount, &Cubies::twists)),
        .flipSlice = {},
        .cornerOrder = ReducedCoordinate(orderCoordinate<&Cubies::corners, 0, 8>(ordersOfEight, allTurns)),
        .edgeOrder = orderCoordinate<&Cubies::edges, 0, 8>(ordersOfEight, subgroupTurns),
        .sliceOrder = orderCoordinate<&Cubies::edges, firstSliceEdge, 4>(ordersOfFour, subgroupTurns)};
    return all;
}

} // namespace cube::search
