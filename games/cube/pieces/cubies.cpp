#include "cube/pieces/cubies.hpp"

#include <algorithm>
#include <numeric>

namespace cube {
namespace {

bool isOdd(std::span<const std::uint8_t> permutation) {
    bool odd = false;
    for (std::size_t later = 1; later < permutation.size(); ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            odd = odd != (permutation[earlier] > permutation[later]);
        }
    }
    return odd;
}

int sum(std::span<const std::uint8_t> values) {
    return std::accumulate(values.begin(), values.end(), 0);
}

} // namespace

Turns inverse(std::span<const Turn> turns) {
    Turns undone(turns.size());
    std::ranges::transform(turns, undone.rbegin(), [](Turn turn) { return inverse(turn); });
    return undone;
}

int netTwist(const Cubies& cube) {
    return sum(cube.twists) % 3;
}

bool hasFlippedEdge(const Cubies& cube) {
    return sum(cube.flips) % 2 != 0;
}

bool hasSwappedPair(const Cubies& cube) {
    return isOdd(cube.corners) != isOdd(cube.edges);
}

bool isSolvable(const Cubies& cube) {
    constexpr Cubies solved;
    return std::ranges::is_permutation(cube.corners, solved.corners) &&
           std::ranges::is_permutation(cube.edges, solved.edges) && std::ranges::max(cube.twists) < 3 &&
           std::ranges::max(cube.flips) < 2 && netTwist(cube) == 0 && !hasFlippedEdge(cube) && !hasSwappedPair(cube);
}

Cubies randomCubies(cellcade::Random& random) {
    Cubies cube;
    random.shuffle(cube.corners);
    random.shuffle(cube.edges);
    std::ranges::generate(cube.twists, [&] { return random.below(3); });
    std::ranges::generate(cube.flips, [&] { return random.below(2); });
    // Each repair maps the same number of faulty cubes to every sound one, so the result stays uniform.
    cube.twists[0] = (cube.twists[0] + 3 - netTwist(cube)) % 3;
    cube.flips[0] ^= hasFlippedEdge(cube) ? 1 : 0;
    if (hasSwappedPair(cube)) {
        std::swap(cube.edges[0], cube.edges[1]);
    }
    return cube;
}

} // namespace cube
