#pragma once

#include "map/world/draft.hpp"

#include <optional>

namespace map {

/// From 0 at `from` to 1 at `to`, level at both ends.
inline float smoothStep(float from, float to, float value) {
    const float t = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
    return t * t * (3 - 2 * t);
}

/// A smooth quantity over a world, held on a coarser grid whose edges join as the world's do.
class Field {
public:
    /// About `span` by `span` points, in the proportions of the world.
    Field(const Surface& world, float span);

    const Surface& surface() const { return surface_; }
    float& operator[](Point point) { return values_[point]; }
    float operator[](Point point) const { return values_[point]; }
    /// The world's cell at a point.
    Point cellOf(Point point) const;

    /// The value at any place, which is given in the world's cells.
    float at(float x, float y) const {
        // The offset makes truncation round down west and north of the map as well.
        constexpr int offset = 1024;
        const float across = (x + 0.5F) * perCellX_ - 0.5F + offset;
        const float down = (y + 0.5F) * perCellY_ - 0.5F + offset;
        const int column = static_cast<int>(across);
        const int line = static_cast<int>(down);
        const int west = surface_.column(column - offset);
        const int east = surface_.column(column - offset + 1);
        const auto along = [&](int row) {
            return values_[{west, row}] + (across - column) * (values_[{east, row}] - values_[{west, row}]);
        };
        const float north = along(surface_.row(line - offset));
        return north + (down - line) * (along(surface_.row(line - offset + 1)) - north);
    }

    /// Sets each point to `value(point)`.
    template <class Value>
    void assign(Value value) {
        for (int y = 0; y < values_.height(); ++y) {
            for (int x = 0; x < values_.width(); ++x) {
                values_[{x, y}] = value(Point{x, y});
            }
        }
    }

    /// Spreads each value over about `radius` points.
    void blur(int radius);

private:
    Surface surface_;
    float perCellX_;
    float perCellY_;
    Grid<float> values_;
};

/// The scores of an even sample of cells, to tell which score a given share of them exceeds.
class Ranking {
public:
    /// `score` gives nothing for a cell that does not count.
    Ranking(Size size, const std::function<std::optional<float>(Point)>& score);
    explicit Ranking(std::vector<float> scores) : scores_(std::move(scores)) {}

    /// Infinite if `share` is 0 or no cell counts.
    float exceededBy(float share);

private:
    std::vector<float> scores_;
};

} // namespace map
