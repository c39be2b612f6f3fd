#include "render/exports.hpp"

#include "core/layers.hpp"
#include "render/gif.hpp"
#include "render/sheet_painter.hpp"

#include <cellcade/xlsx.hpp>

#include <QBuffer>
#include <QGuiApplication>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

namespace cellcade::render {
namespace {

void writePng(Sheet& sheet, QIODevice& file) {
    constexpr std::int64_t mostPixels = 100'000'000;
    const QSize size = naturalSize(sheet);
    if (std::int64_t{size.width()} * size.height() > mostPixels || std::max(size.width(), size.height()) > INT16_MAX) {
        throw Error("the sheet {} is too large for a picture, at {} by {} pixels; export it as CSV or PDF",
                    sheet.name(), size.width(), size.height());
    }
    QImage image(size, QImage::Format_RGB32);
    holdForView(sheet, sheet.bounds());
    SheetPainter().paint(image, sheet, Placement(sheet, 1), Theme::light());
    image.save(&file, "PNG");
}

void writePdf(Sheet& sheet, QIODevice& file) {
    QPdfWriter pdf(&file);
    pdf.setTitle(QString::fromStdString(sheet.name()));
    pdf.setCreator("Cellcade");
    pdf.setResolution(300);
    pdf.setPageSize(
        QPageSize(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter : QPageSize::A4));
    pdf.setPageMargins({15, 15, 15, 15}, QPageLayout::Millimeter);
    printSheet(sheet, pdf);
}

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

std::string encode(const core::Exhibit& exhibit, std::string_view format) {
    if (format == "xlsx") {
        return encodeXlsx(*exhibit.book);
    }
    Sheet& sheet = *exhibit.sheet;
    if (format == "gif") {
        return encodeGif(exhibit.film, sheet.name());
    }
    QBuffer buffer;
    buffer.open(QBuffer::WriteOnly);
    format == "pdf" ? writePdf(sheet, buffer) : writePng(sheet, buffer);
    return buffer.data().toStdString();
}

} // namespace cellcade::render

void cellcadeEncode(const cellcade::core::Exhibit& exhibit, std::string_view format, std::string& bytes) {
    // Fonts need an application, and one that is off screen needs no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt grumbles about a desktop's missing folders, which nothing here uses.
    qInstallMessageHandler(
        [](QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& /*message*/) {});
    std::string name = "cellcade";
    char* arguments = name.data();
    int count = 1;
    const QGuiApplication application(count, &arguments);
    bytes = cellcade::render::encode(exhibit, format);
}
