#pragma once

#include "monopoly/rules/odds.hpp"
#include "monopoly/window/look.hpp"
#include "monopoly/window/prompt.hpp"

#include <cellcade/chart.hpp>
#include <cellcade/workbook.hpp>

namespace monopoly {

inline constexpr std::string_view boardSheet = "Board";

/// What the Board sheet shows. The sheet goes on referring to `play` and `landings`.
struct Scene {
    const Play& play;
    const Preferences& preferences;
    const Landings& landings;
};

void paintBoard(cellcade::Workbook& book, const Scene& scene);

/// The square that a cell of the Board sheet belongs to, its owner's tag included, or `nowhere`.
int squareAt(Point cell);

/// The trade that a person is putting together or being offered, in their words.
std::optional<Trade> tradeInView(const Play& play);

// The parts of `paintBoard`.
void paintSquares(Sheet& sheet, const Scene& scene);
void paintDeedCard(Sheet& sheet, const Scene& scene);
void paintMiddle(Sheet& sheet, const Scene& scene);
void paintPanel(Sheet& sheet, const Scene& scene);
std::string describeSquare(const Play& play, const Landings& landings, int square);
std::string describePanel(const Play& play, Point cell);

cellcade::Chart worthChart(const Sitting& sitting);

} // namespace monopoly
