#include "path/search/step_map.hpp"

#include <algorithm>

namespace path {

constinit const decltype(StepSpace::offeredByParent) StepSpace::offeredByParent = [] {
    std::remove_const_t<decltype(offeredByParent)> table{};
    for (Way arrival = 0; arrival < ways.size(); ++arrival) {
        for (Way way = 0; way < ways.size(); ++way) {
            const Point fromParent = ways[arrival] + ways[way];
            const bool back = fromParent == Point{};
            const auto direct = std::ranges::find(ways, fromParent) - ways.begin();
            unsigned parentSteps = 0;
            for (std::uint8_t& offered : table[arrival]) {
                offered |= (back || (parentSteps >> direct & 1) != 0 ? 1 : 0) << way;
                ++parentSteps;
            }
        }
    }
    return table;
}();

StepMap allowedSteps(const Weights& weights, Moves moves) {
    // All ones for an open cell, inside a rim of walls: the loops below then have no branches, and run in vectors.
    const auto [width, height] = weights.size();
    cellcade::Grid<std::uint8_t> open({width + 2, height + 2});
    for (int y = 0; y < height; ++y) {
        std::ranges::transform(weights.values().subspan(y * width, width), &open[{1, y + 1}],
                               [](std::uint8_t weight) { return weight == 0 ? 0 : UINT8_MAX; });
    }
    const std::uint8_t cutting = moves == Moves::CuttingCorners ? UINT8_MAX : 0;
    StepMap steps(weights.size());
    for (int y = 0; y < height; ++y) {
        for (Way way = 0; way < (moves == Moves::Four ? straightWays : ways.size()); ++way) {
            // For a straight step, the two sides are the cell itself and the target.
            const Point step = ways[way];
            const std::uint8_t* target = &open[{1 + step.x, y + 1 + step.y}];
            const std::uint8_t* side = &open[{1 + step.x, y + 1}];
            const std::uint8_t* otherSide = &open[{1, y + 1 + step.y}];
            std::uint8_t* row = &steps[{0, y}];
            for (int x = 0; x < width; ++x) {
                row[x] |= target[x] & ((side[x] & otherSide[x]) | ((side[x] | otherSide[x]) & cutting)) & 1 << way;
            }
        }
    }
    return steps;
}

StepSpace::StepSpace(const Weights& weights, const StepMap& steps, bool weighted, const Plan& plan, Query query)
    : weights_(weights.values().data()),
      steps_(steps.values().data()),
      width_(weights.width()),
      weighted_(weighted),
      estimate_(plan, query.end) {
    start = nodeOf(query.start);
    end = nodeOf(query.end);
    for (Way way = 0; way < ways.size(); ++way) {
        offsets_[way] = ways[way].y * weights.width() + ways[way].x;
        costs_[way] = plan.rules.metric.between({}, ways[way]);
    }
}

} // namespace path
