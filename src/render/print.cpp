#include "render/print.hpp"

#include "render/sheet_painter.hpp"

#include <cellcade/error.hpp>

#include <QPagedPaintDevice>
#include <QPainter>

namespace cellcade::render {
namespace {

/// The rows of one page, or 0 for as many as fit.
int rowsPerPage(const Sheet& sheet) {
    const bool board = sheet.layout.rowsPerPage <= 0 && sheet.layout.fit == Fit::Whole;
    return board ? sheet.size().height : std::max(0, sheet.layout.rowsPerPage);
}

double printScale(const Sheet& sheet, const QPagedPaintDevice& paper) {
    const Placement natural(sheet, 1);
    const double toWidth = static_cast<double>(paper.width()) / std::max(1, natural.columns.length());
    const int rows = rowsPerPage(sheet);
    if (rows == 0) {
        constexpr double pixelsPerInch = 96;
        return std::min(toWidth, paper.logicalDpiX() / pixelsPerInch);
    }
    int tallest = 1;
    for (int first = 0; first < sheet.size().height; first += rows) {
        tallest = std::max(tallest, natural.rect(sheet.bounds().intersection({0, first, 1, rows})).height());
    }
    return std::min(toWidth, static_cast<double>(paper.height()) / tallest);
}

} // namespace

void printSheet(Sheet& sheet, QPagedPaintDevice& paper) {
    const QSize size = naturalSize(sheet);
    if (rowsPerPage(sheet) == sheet.size().height && size.width() > size.height()) {
        paper.setPageOrientation(QPageLayout::Landscape);
    }
    QPainter painter;
    if (!painter.begin(&paper)) {
        throw Error("cannot print: the printer or its file cannot be opened");
    }
    Placement placement(sheet, printScale(sheet, paper));
    SheetPainter sheetPainter;
    for (Range page{0, 0, sheet.size().width, 0}; page.bottom() < sheet.size().height;) {
        page.y = page.bottom();
        placement.scroll = {(placement.columns.length() - paper.width()) / 2, placement.rows.edge(page.y)};
        const int fitting = std::max(1, placement.cellAt({0, paper.height()}).y - page.y);
        page.height = std::min(rowsPerPage(sheet) > 0 ? rowsPerPage(sheet) : fitting, sheet.size().height - page.y);
        if (page.y > 0) {
            paper.newPage();
        }
        sheet.hold(page);
        sheetPainter.print(painter, sheet, placement, page);
    }
}

} // namespace cellcade::render
