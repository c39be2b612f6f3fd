#include "render/theme.hpp"

namespace cellcade::render {

const Theme& Theme::light() {
    static const Theme theme{.palette = lightPalette, .gridLine = 0xffe3e6e9, .chrome = 0xfff6f7f8};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.palette = {0xff1b1e22, 0xff1b1e22, 0xffe6e9ec, 0xff9da6b0,  // None, Paper, Ink, Muted
                                         0xff4a515a, 0xff282c32, 0xff4cc585, 0xff1f4130,  // Line, Panel, Accent
                                         0xff7ab2ff, 0xff203652, 0xfff0b648, 0xff4a3b16,  // Blue, Amber
                                         0xffff8582, 0xff522527, 0xffc0a0fa, 0xff3a2d57}, // Red, Purple
                             .gridLine = 0xff30343a,
                             .chrome = 0xff23272c};
    return theme;
}

QRgb Theme::ink(Color wanted, QRgb fill) const {
    if (wanted != Color::None) {
        return (*this)[wanted];
    }
    if (isPale(rgb(fill))) {
        return light()[Color::Ink];
    }
    return this == &dark() ? dark()[Color::Ink] : light()[Color::Paper];
}

QRgb blend(QRgb from, QRgb to, int percent) {
    return static_cast<QRgb>(mix(rgb(from), rgb(to), percent));
}

} // namespace cellcade::render
