#pragma once

#include <cellcade/cell.hpp>

#include <string>
#include <vector>

namespace cellcade {

/// Plain data, which Sheet::chart anchors to a range. The engine chooses the axes and draws the legend.
struct Chart {
    enum class Kind : std::uint8_t {
        Lines, ///< Each series is a line with its own dash pattern. Series may differ in length.
        Bars,  ///< Each series is one labelled bar, as tall as its first value.
    };

    struct Series {
        std::string name;
        Color color = Color::Accent;
        std::vector<double> values;
        /// A bar's interval, drawn as a whisker unless the two are equal.
        double low = 0;
        double high = 0;
    };

    Kind kind = Kind::Lines;
    std::string title;
    std::vector<Series> series;
    NumberFormat format = NumberFormat::General;
    int decimals = 0;

    /// For lines: value N stands at `firstX + N * stepX` along an axis with this title.
    std::string xTitle;
    double firstX = 0;
    double stepX = 1;
};

} // namespace cellcade
