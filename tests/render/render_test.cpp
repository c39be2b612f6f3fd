#include "core/layers.hpp"
#include "core/replay/export.hpp"
#include "render/chart_painter.hpp"
#include "render/sheet_painter.hpp"
#include "support/catch.hpp"

#include <cellcade/table.hpp>

#include <QGuiApplication>

using namespace cellcade;
using namespace cellcade::render;

namespace {

/// Fonts need an application.
struct WithFonts {
    std::array<std::string, 3> words{"test", "-platform", "offscreen"};
    std::array<char*, 3> arguments{words[0].data(), words[1].data(), words[2].data()};
    int count = 3;
    QGuiApplication application{count, arguments.data()};
};

QRect inkedArea(const QImage& image) {
    QRect area;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            area |= qGray(image.pixel(x, y)) < 200 ? QRect(x, y, 1, 1) : QRect();
        }
    }
    return area;
}

double luminance(QRgb color) {
    const auto linear = [](int channel) {
        return channel <= 10 ? channel / 255.0 / 12.92 : std::pow((channel / 255.0 + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(qRed(color)) + 0.7152 * linear(qGreen(color)) + 0.0722 * linear(qBlue(color));
}

double contrast(QRgb one, QRgb other) {
    return (std::max(luminance(one), luminance(other)) + 0.05) / (std::min(luminance(one), luminance(other)) + 0.05);
}

} // namespace

TEST_CASE("Every pixel belongs to the section whose edges enclose it") {
    Random random(3);
    for (int round = 0; round < 200; ++round) {
        Axis axis(Lengths(random.between(1, 30), {random.below(90), 0, random.below(9)}), random.between(1, 60),
                  0.05 + 3 * random.fraction(), 20);
        const int wanted = random.below(900);
        axis.stretch(random.below(axis.count()), wanted);
        REQUIRE(axis.length() >= wanted);
        for (int pixel = 0; pixel < axis.length() + 50; ++pixel) {
            const int section = axis.indexAt(pixel);
            REQUIRE((axis.edge(section) <= pixel && pixel < axis.edge(section + 1)));
        }
    }
}

TEST_CASE_METHOD(WithFonts, "Text stays inside its cell, however long") {
    const Value value =
        GENERATE(Value(7), Value(123456789012.0), Value("Wg"), Value("a sentence that is far too long for it"));
    Sheet sheet;
    sheet.reset("", {3, 3});
    sheet.layout.gridLines = GridLines::None;
    sheet.write(
        {1, 1}, value,
        {.size = 30, .wrap = GENERATE(false, true), .align = GENERATE(Align::Left, Align::Center, Align::Right)});
    const Placement placement(sheet, 1.5);
    QImage image(placement.rect(sheet.bounds()).size(), QImage::Format_RGB32);
    SheetPainter().paint(image, sheet, placement, Theme::light());
    REQUIRE_FALSE(inkedArea(image).isEmpty());
    CHECK(placement.rect({1, 1}).adjusted(-1, -2, 1, 2).contains(inkedArea(image)));
}

TEST_CASE_METHOD(WithFonts, "A picture holds the sheet at 100%, and a PDF the pages that it asks for") {
    Workbook book;
    Sheet& sheet = addTable(book, "List", {{"Number", 100}}, 29, [](int item) { return TableRow{{item}, item == 1}; });
    const QImage picture = QImage::fromData(QByteArray::fromStdString(core::encode({&book, &sheet}, "png")));
    CHECK(picture.size() == QSize(100, 30 * 24));
    CHECK(picture.pixel(3, 60) == Theme::light()[Color::AccentSoft]);

    sheet.layout.rowsPerPage = 10;
    CHECK(QByteArray::fromStdString(core::encode({&book, &sheet}, "pdf")).count("/Type /Page\n") == 3);
}

TEST_CASE("The palette's text reads on its fills, in light and dark") {
    const Theme& theme = GENERATE(false, true) ? Theme::dark() : Theme::light();
    using enum Color;
    for (const Color ink : {Ink, Muted, Accent, Blue, Amber, Red, Purple}) {
        CHECK(contrast(theme[ink], theme[Paper]) >= 4.5);
    }
    for (const Color fill :
         {Paper, Panel, Accent, AccentSoft, Blue, BlueSoft, Amber, AmberSoft, Red, RedSoft, Purple, PurpleSoft}) {
        CHECK(contrast(theme.ink(None, theme[fill]), theme[fill]) >= 4.5);
    }
}

TEST_CASE("A chart's axis has round marks and covers its values") {
    const Scale scale = roundScale(-130, 1420, 4);
    CHECK(std::tuple(scale.low, scale.high, scale.step) == std::tuple(-500, 1500, 500));
    CHECK(roundScale(0, 0, 4).high > 0);
}
