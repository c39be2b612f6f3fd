#include "cube/methods/benchmarks.hpp"

#include "cube/methods/layers.hpp"
#include "cube/stickers/assembly.hpp"
#include "cube/stickers/diagnosis.hpp"
#include "cube/text/entries.hpp"

#include <algorithm>

namespace cube {
namespace {

using namespace cellcade;

Measurement layersTurns(Task& /*task*/) {
    constexpr int cubes = 1000;
    Random random;
    double turns = 0;
    for (int cube = 0; cube < cubes; ++cube) {
        const Moves moves = movesOf(solveByLayers(toStickers(randomCubies(random))));
        turns += static_cast<double>(std::ssize(moves) - std::ranges::count_if(moves, &Move::isRotation));
    }
    return {turns / cubes, "turns"};
}

Measurement layersTime(Task& /*task*/) {
    Random random;
    return {1e3 * secondsPerCall([&] { solveByLayers(toStickers(randomCubies(random))); }), "ms a cube"};
}

Measurement readingTime(Task& /*task*/) {
    Random random;
    std::vector<std::string> lines(1000);
    std::ranges::generate(lines, [&] { return toStickers(randomCubies(random)).toText(Spelling::Faces); });
    EntrySplitter splitter;
    const auto readOne = [&] {
        splitter.add(random.pick(lines));
        diagnose(splitter.take()->read().stickers);
    };
    return {1e6 * secondsPerCall(readOne), "µs a cube"};
}

} // namespace

std::vector<Benchmark> methodBenchmarks() {
    return {{"cube-layers-turns", layersTurns}, {"cube-layers", layersTime}, {"cube-read", readingTime}};
}

} // namespace cube
