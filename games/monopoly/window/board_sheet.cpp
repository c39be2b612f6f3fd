#include "monopoly/window/board_sheet.hpp"

namespace monopoly {

void paintBoard(cellcade::Workbook& book, const Scene& scene) {
    Sheet& sheet = book.addSheet(boardSheet, {plan::panel.right() + 1, plan::board.bottom() + 1});
    sheet.layout = {
        .columns = 19, .rows = {17, {20}}, .gridLines = cellcade::GridLines::None, .stretchColumn = plan::panel.x - 1};
    sheet.layout.rows.set(plan::board.bottom(), 20);
    sheet.layout.columns.set(0, 40);
    sheet.layout.columns.set(plan::board.right(), 40);
    sheet.layout.columns.set(plan::panel.x - 1, 6);
    sheet.layout.columns.set(plan::panel.right(), 6);
    for (int column = plan::panel.x; column < plan::panel.right(); ++column) {
        sheet.layout.columns.set(column, 31);
    }
    sheet.fill(sheet.bounds(), Color::Paper);
    paintSquares(sheet, scene);
    paintMiddle(sheet, scene);
    paintDeedCard(sheet, scene);
    paintPanel(sheet, scene);
    sheet.describe = [&play = scene.play, &landings = scene.landings](Point cell) {
        const int square = squareAt(cell);
        return square == nowhere ? describePanel(play, cell) : describeSquare(play, landings, square);
    };
}

std::optional<Trade> tradeInView(const Play& play) {
    if (play.stage() == Play::Stage::Drafting) {
        return play.draft();
    }
    const Table& table = play.table();
    if (table.phase != Phase::Offer || play.stage() != Play::Stage::Asking) {
        return std::nullopt;
    }
    return table.offer.reversed();
}

cellcade::Chart worthChart(const Sitting& sitting) {
    cellcade::Chart chart{.title = "Net worth", .format = NumberFormat::Money, .xTitle = "Round"};
    for (int seat = 0; seat < sitting.table().seatCount; ++seat) {
        const std::vector<int>& line = sitting.worths()[seat];
        chart.series.push_back({sitting.name(seat), seatColours[seat], {line.begin(), line.end()}});
    }
    return chart;
}

} // namespace monopoly
