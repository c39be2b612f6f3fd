#include "cube/methods/solving.hpp"

#include "cube/methods/layers.hpp"
#include "cube/stickers/assembly.hpp"
#include "cube/text/notation.hpp"

#include <algorithm>

namespace cube {
namespace {

constexpr std::array<Pattern, 5> allPatterns{{
    {"chequers", "Chequers", "U2 D2 F2 B2 L2 R2"},
    {"spots", "Six spots", "U D' R L' F B' U D'"},
    {"stripes", "Stripes", "F U F R L2 B D' R D2 L D' B R2 L F U F"},
    {"cube-in-cube", "Cube in a cube", "F L F U' R U F2 L2 U' L' B D' B' L2 U"},
    {"superflip", "Superflip", "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"},
}};

/// The rotations that give `cube` the centres of `target`; none if their colour schemes differ.
Moves holdLike(const Stickers& cube, const Stickers& target) {
    const auto hold =
        std::ranges::find_if(allHolds(), [&](const Moves& each) { return cube.after(each).hasCentresOf(target); });
    return hold == allHolds().end() ? Moves() : *hold;
}

} // namespace

std::vector<std::string> methodNames() {
    return {"fast", "layers", "optimal"};
}

Method methodCalled(std::string_view name) {
    const std::vector<std::string> names = methodNames();
    return static_cast<Method>(std::ranges::find(names, name) - names.begin());
}

std::span<const Pattern> patterns() {
    return allPatterns;
}

Stickers withPattern(const Stickers& cube, const Pattern& pattern) {
    return toStickers({}, cube).after(parseMoves(pattern.moves));
}

Planner::Planner(cellcade::Task& task, Method method, Limits limits) : method_(method), limits_(limits) {
    if (method != Method::Layers) {
        solver_.emplace(task);
    }
}

std::optional<Steps> Planner::plan(const Stickers& cube, const std::optional<Stickers>& target) const {
    if (method_ == Method::Layers) {
        return solveByLayers(cube);
    }
    Moves moves = target ? holdLike(cube, *target) : Moves();
    Cubies cubies = *toCubies(cube.after(moves));
    if (target) {
        cubies = inverse(*toCubies(*target)) * cubies;
    }
    const std::optional<Turns> turns =
        method_ == Method::Fast ? solver_->fast(cubies, limits_) : solver_->optimal(cubies, limits_.maxMoves);
    if (!turns) {
        return std::nullopt;
    }
    std::ranges::transform(*turns, std::back_inserter(moves), moveOf);

    const Stage solving = method_ == Method::Fast ? Stage::Quick : Stage::Shortest;
    Steps steps;
    steps.reserve(moves.size());
    for (const Move move : moves) {
        steps.push_back({move, target ? Stage::Pattern : solving});
    }
    return steps;
}

} // namespace cube
