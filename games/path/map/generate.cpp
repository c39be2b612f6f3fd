#include "path/map/generate.hpp"

#include <algorithm>
#include <deque>
#include <utility>

namespace path {
namespace {

using cellcade::Random;

/// Turns the region of `seed` into walls, and shows `visit` each of its cells.
template <class Visit>
void flood(Weights& weights, Point seed, Visit visit) {
    weights[seed] = wall;
    for (std::deque<Point> edge{seed}; !edge.empty(); edge.pop_front()) {
        visit(edge.front());
        for (Way way = 0; way < straightWays; ++way) {
            const Point next = edge.front() + ways[way];
            if (weights.contains(next) && std::exchange(weights[next], wall) != wall) {
                edge.push_back(next);
            }
        }
    }
}

bool areJoined(Weights weights, Query query) {
    flood(weights, query.start, [](Point /*cell*/) {});
    return weights[query.end] == wall;
}

void clear(GroundGrid& cells, Range range) {
    range = range.intersection(Range::at({}, cells.size()));
    for (int y = range.y; y < range.bottom(); ++y) {
        std::fill_n(&cells[{range.x, y}], range.width, plain);
    }
}

/// A random walk that backs up when it is stuck. Rooms are the cells whose column and row are both even.
void digPassages(GroundGrid& cells, Random& random) {
    constexpr int deadEndsToALoop = 4;
    cells[{0, 0}] = plain;
    bool advancing = true;
    for (std::vector<Point> trail{{0, 0}}; !trail.empty();) {
        const Point room = trail.back();
        std::array<Point, straightWays> choices{};
        int count = 0;
        for (Way way = 0; way < straightWays; ++way) {
            if (const Point next = room + ways[way] * 2; cells.contains(next) && cells[next] == wall) {
                choices[count++] = ways[way];
            }
        }
        if (count > 0) {
            const Point step = choices[random.below(count)];
            cells[room + step] = cells[room + step * 2] = plain;
            trail.push_back(room + step * 2);
        } else {
            const Point step = ways[random.below(straightWays)];
            if (advancing && random.oneIn(deadEndsToALoop) && cells.contains(room + step * 2)) {
                cells[room + step] = plain;
            }
            trail.pop_back();
        }
        advancing = count > 0;
    }
}

} // namespace

GroundGrid scatterWalls(Size size, Query query, int percent, Random& random) {
    GroundGrid cells(size);
    const int tries = size.area() > 1'000'000 ? 3 : 20;
    for (int tried = 0; tried < tries; ++tried) {
        std::ranges::generate(cells.values(), [&] { return random.below(100) < percent ? wall : plain; });
        for (const Point marker : {query.start, query.end}) {
            clear(cells, {marker.x - 2, marker.y - 2, 5, 5});
        }
        if (areJoined(cells, query)) {
            break;
        }
    }
    return cells;
}

GroundGrid digMaze(Size size, Query query, Random& random) {
    GroundGrid cells(size, wall);
    digPassages(cells, random);
    for (const Point marker : {query.start, query.end}) {
        clear(cells, {marker.x - marker.x % 2, marker.y, 1 + marker.x % 2, 1});
    }
    return cells;
}

GroundGrid raiseHills(Size size, Random& random) {
    // Random heights on a coarse lattice, blended smoothly between its points.
    const int spacing = std::max(6, std::max(size.width, size.height) / 16);
    cellcade::Grid<double> lattice({size.width / spacing + 2, size.height / spacing + 2});
    std::ranges::generate(lattice.values(), [&] { return random.fraction(); });
    const auto blend = [spacing](double from, double to, int place) {
        const double part = 1.0 * (place % spacing) / spacing;
        return from + (to - from) * part * part * (3 - 2 * part);
    };
    GroundGrid cells(size);
    for (int y = 0; y < size.height; ++y) {
        const auto heightAt = [&](int column) {
            return blend(lattice[{column, y / spacing}], lattice[{column, y / spacing + 1}], y);
        };
        for (int x = 0; x < size.width; ++x) {
            const double height = blend(heightAt(x / spacing), heightAt(x / spacing + 1), x);
            cells[{x, y}] = std::clamp(static_cast<int>(height * 18) - 7, 1, 9);
        }
    }
    return cells;
}

std::optional<Query> farCorners(Weights weights) {
    std::optional<Query> best;
    std::size_t largest = 0;
    const auto nearer = [](Point one, Point other) { return one.x + one.y < other.x + other.y; };
    for (int y = 0; y < weights.height(); ++y) {
        for (int x = 0; x < weights.width(); ++x) {
            if (weights[{x, y}] == wall) {
                continue;
            }
            Query corners{{x, y}, {x, y}};
            std::size_t cells = 0;
            flood(weights, {x, y}, [&](Point cell) {
                corners = {std::min(corners.start, cell, nearer), std::max(cell, corners.end, nearer)};
                ++cells;
            });
            if (cells > largest) {
                largest = cells;
                best = corners;
            }
        }
    }
    return best;
}

} // namespace path
