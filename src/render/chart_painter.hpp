#pragma once

#include "render/theme.hpp"

#include <cellcade/chart.hpp>

#include <QRect>

class QPainter;

namespace cellcade::render {

/// An axis from `low` to `high` with a mark at every `step`.
struct Scale {
    double low;
    double high;
    double step;
};

/// Covers [low, high] with about `marks` steps of 1, 2 or 5 times a power of ten.
Scale roundScale(double low, double high, int marks);

void paintChart(QPainter& painter, const Chart& chart, QRect box, double scale, const Theme& theme);

} // namespace cellcade::render
