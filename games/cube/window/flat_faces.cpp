#include "cube/window/flat_faces.hpp"

#include "cube/stickers/words.hpp"
#include "cube/window/actions.hpp"
#include "cube/window/paints.hpp"
#include "cube/window/parts.hpp"

#include <cellcade/text.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace cube {

using namespace cellcade;

namespace {

constexpr Point firstCard{2, 16};
constexpr Size cardSize{55, 76};
constexpr Point cardPitch{57, 78};
constexpr int stickerPitch = 14;
constexpr int bodySide = 3 * stickerPitch + 1;
constexpr int stripWidth = 4;
constexpr Range paintsArea{2, 172, 169, 21};

int rankOf(Face face) {
    return static_cast<int>(std::ranges::find(guideOrder, face) - guideOrder.begin());
}

Range cardOf(Face face) {
    return Range::at(firstCard + Point{rankOf(face) % 3 * cardPitch.x, rankOf(face) / 3 * cardPitch.y}, cardSize);
}

Range bodyOf(Face face) {
    return Range::at(cardOf(face).corner() + Point{6, 14}, {bodySide, bodySide});
}

/// In the order of `neighboursOf`.
std::array<Range, 4> stripsOf(Face face) {
    constexpr int inset = 8;
    constexpr int length = bodySide - 2 * inset;
    const Range body = bodyOf(face);
    return {{{body.x + inset, body.y - stripWidth, length, stripWidth},
             {body.right(), body.y + inset, stripWidth, length},
             {body.x + inset, body.bottom(), length, stripWidth},
             {body.x - stripWidth, body.y + inset, stripWidth, length}}};
}

std::string letterFor(const Desk& desk, Colour colour) {
    return desk.settings.letters && colour != Colour::Blank ? std::string(1, colourLetters[indexOf(colour)]) : "";
}

void paintSticker(Sheet& sheet, const Desk& desk, int sticker) {
    const Colour colour = desk.cube[sticker];
    const Range cells = cellsOf(sticker);
    const bool suspect = desk.isSuspect(sticker);
    sheet.write(cells, letterFor(desk, colour) + (suspect ? "?" : ""),
                {.fill = paintOf(colour), .color = inkOn(colour), .size = 20, .bold = true, .align = Align::Center});
    if (desk.colouring && desk.colouring->cursor == sticker) {
        sheet.border({cells.x + 1, cells.y + 1, cells.width - 2, cells.height - 2},
                     {.color = inkOn(colour), .width = 2});
    }
}

void paintCard(Sheet& sheet, const Desk& desk, Face face) {
    const Range card = cardOf(face);
    const bool current = desk.colouring && desk.colouring->face() == face;
    sheet.fill(card, current ? Color::AmberSoft : Color::Panel);
    if (current) {
        sheet.border(card, {.color = Color::Amber, .width = 2});
    }
    const std::string number = desk.colouring ? fmt::format("{}  ", rankOf(face) + 1) : "";
    sheet.write({card.x, card.y + 1, card.width, 7}, number + capitalized(wordFor(face)),
                {.size = 14, .bold = true, .align = Align::Center});

    for (int side = 0; side < 4; ++side) {
        const Colour colour = desk.cube.centre(neighboursOf(face)[side]);
        const Range strip = stripsOf(face)[side];
        sheet.write(strip, letterFor(desk, colour),
                    {.fill = paintOf(colour), .color = inkOn(colour), .size = 9, .bold = true, .align = Align::Center});
        sheet.border(strip, {.color = plastic});
    }
    sheet.fill(bodyOf(face), plastic);
    for (int place = 0; place < stickersPerFace; ++place) {
        paintSticker(sheet, desk, stickerOn(face, place));
    }

    const auto button = [&](std::string_view arrow, Move move) {
        return Button{fmt::format("{}  {}", arrow, nameOf(move)), actionOf(family::turn, nameOf(move)),
                      enabledIf(!desk.colouring)};
    };
    paintButtons(sheet, {card.x + 2, card.bottom() - 12, card.width - 4, 11},
                 {button("↺", inverse(Move{face})), button("↻", Move{face})});
}

void paintPaints(Sheet& sheet, const Desk& desk) {
    const int width = paintsArea.width / colourCount;
    for (int index = 0; index < colourCount; ++index) {
        const auto colour = static_cast<Colour>(index);
        const Range swatch{paintsArea.x + index * width, paintsArea.y, width, 12};
        const bool inHand = desk.colouring && desk.colouring->brush == colour;
        if (inHand) {
            const Range both{swatch.x, swatch.y, width, paintsArea.height};
            sheet.fill(both, Color::AmberSoft);
            sheet.border(both, {.color = Color::Amber, .width = 2});
        }
        sheet.button(swatch, capitalized(nameOf(colour)), actionOf(family::brush, nameOf(colour)), ButtonLook::Plain,
                     {.fill = paintOf(colour), .color = inkOn(colour), .size = 12, .bold = inHand});

        const int count = desk.cube.count(colour);
        const bool wrong = count > stickersPerFace || (desk.mistake() != nullptr && count % stickersPerFace != 0);
        const Color usual = count == 0 ? Color::Muted : Color::Ink;
        sheet.write({swatch.x, swatch.bottom(), width, paintsArea.height - swatch.height},
                    fmt::format("{}: {}{}", colourLetters[index], count, wrong ? " !" : ""),
                    {.color = wrong ? Color::Red : usual, .bold = wrong, .align = Align::Center});
    }
}

} // namespace

void paintFlatFaces(Sheet& sheet, const Desk& desk) {
    for (const Face face : guideOrder) {
        paintCard(sheet, desk, face);
    }
    paintPaints(sheet, desk);
}

Range cellsOf(int sticker) {
    const int place = sticker % stickersPerFace;
    const Point offset{1 + place % 3 * stickerPitch, 1 + place / 3 * stickerPitch};
    return Range::at(bodyOf(faceOfSticker(sticker)).corner() + offset, {stickerPitch - 1, stickerPitch - 1});
}

std::optional<int> flatStickerAt(Point cell) {
    for (int sticker = 0; sticker < stickerCount; ++sticker) {
        if (cellsOf(sticker).contains(cell)) {
            return sticker;
        }
    }
    return std::nullopt;
}

std::string describeNeighbourAt(const Desk& desk, Point cell) {
    constexpr std::array<std::string_view, 4> ways{"Above", "To the right of", "Below", "To the left of"};
    for (const Face face : allFaces) {
        for (int side = 0; side < 4; ++side) {
            if (stripsOf(face)[side].contains(cell)) {
                return fmt::format("{} the {} face is the {} centre", ways[side], wordFor(face),
                                   nameOf(desk.cube.centre(neighboursOf(face)[side])));
            }
        }
    }
    return {};
}

int stickerBeside(int sticker, std::string_view way) {
    constexpr Size stickers{9, 6};
    const int rank = rankOf(faceOfSticker(sticker));
    const int place = sticker % stickersPerFace;
    const auto step = [&](std::string_view back, std::string_view on) {
        return (way == on ? 1 : 0) - (way == back ? 1 : 0);
    };
    const int x = (rank % 3 * 3 + place % 3 + step("left", "right") + stickers.width) % stickers.width;
    const int y = (rank / 3 * 3 + place / 3 + step("up", "down") + stickers.height) % stickers.height;
    return stickerOn(guideOrder[y / 3 * 3 + x / 3], y % 3 * 3 + x % 3);
}

} // namespace cube
