// The ring of squares. Each is three rows: its colour and buildings, its name, and its tokens and price.
#include "monopoly/rules/narration.hpp"
#include "monopoly/window/board_sheet.hpp"

namespace monopoly {
namespace {

using fmt::format;

constexpr int side = plan::squaresASide - 1;

/// Go is at the bottom right, and play runs clockwise.
Range rangeOf(int square) {
    const int along = square % side;
    const auto places = std::to_array<Point>({{side - along, side}, {0, side - along}, {along, 0}, {side, along}});
    const Point place = places[square / side];
    return Range::at(plan::board.corner() + Point{place.x * plan::square.width, place.y * plan::square.height},
                     plan::square);
}

/// The cells outside a square, where its owner is shown.
Range tagOf(int square) {
    const Range range = rangeOf(square);
    const auto tags = std::to_array<Range>({{range.x, range.bottom(), range.width, 1},
                                            {range.x - 1, range.y, 1, range.height},
                                            {range.x, range.y - 1, range.width, 1},
                                            {range.right(), range.y, 1, range.height}});
    return tags[square / side];
}

Range rowOf(Range square, int row) {
    return {square.x, square.y + row, square.width, 1};
}

double shareOf(const Landings& landings, int place) {
    return static_cast<double>(landings[place]) / usualRolls;
}

std::string percentOf(const Landings& landings, int place) {
    return format("{:.1f}%", 100 * shareOf(landings, place));
}

std::string rentText(const Table& table, int deed) {
    return table.square(deed).kind == SquareKind::Utility ? format("{}×", table.rents[deed])
                                                          : dollars(table.rents[deed]);
}

std::pair<std::string_view, Color> emblemOf(SquareKind kind) {
    switch (kind) {
    case SquareKind::Chance:
        return {"?", Color::Amber};
    case SquareKind::Chest:
        return {"✉", Color::Blue};
    case SquareKind::Tax:
        return {"$", Color::Red};
    case SquareKind::Arrest:
        return {"↙", Color::Red};
    case SquareKind::Parking:
        return {"P", Color::Blue};
    default:
        return {"←", Color::Accent};
    }
}

class SquarePainter {
public:
    SquarePainter(Sheet& sheet, const Scene& scene)
        : sheet_(sheet), scene_(scene), table_(scene.play.table()), trade_(tradeInView(scene.play).value_or(Trade())) {
        for (const int seat : Each{table_.solvent}) {
            const Token token = scene.play.token(seat, scene.preferences.speed);
            tokens_[token.jailed() ? inJail : token.square] |= only(seat);
        }
    }

    void paint(int index) {
        const Range range = rangeOf(index);
        const Square& square = table_.square(index);
        const Color fill = fillOf(index);
        const bool mortgaged = has(table_.mortgaged, index);
        sheet_.fill(range, fill);
        paintBand(index, rowOf(range, 0));
        sheet_.write(rowOf(range, 1), square.label,
                     {.size = 11, .bold = !square.isDeed() || !mortgaged, .strike = mortgaged, .align = Align::Center});
        // The note gives way to tokens.
        if (const int taken = sizeOf(tokens_[index]); taken <= range.width - 2) {
            const bool stands = scene_.preferences.showsOdds || has(trade_.give | trade_.take, index);
            sheet_.write(
                {range.x + taken, range.y + 2, range.width - taken, 1}, noteOf(index),
                {.color = stands ? Color::None : Color::Muted, .size = 11, .bold = stands, .align = Align::Center});
        }
        paintTokens(tokens_[index], range, 2);
        if (index == jailSquare) {
            paintTokens(tokens_[inJail], range, 0);
        }
        sheet_.border(range, {.color = Color::Muted});
        if (table_.owners[index] != bank) {
            paintTag(index);
        }
    }

private:
    Color fillOf(int index) const {
        if (has(trade_.give | trade_.take, index)) {
            return has(trade_.give, index) ? Color::AmberSoft : Color::BlueSoft;
        }
        if (scene_.preferences.showsOdds) {
            // From 1.8% to 3.2%, which is where all but the squares that send a token on lie.
            const auto heat = static_cast<int>((shareOf(scene_.landings, index) - 0.018) / 0.014 * 100);
            return cellcade::mix(rgb(0xfbfaff), rgb(0xae93f0), std::clamp(heat, 0, 100));
        }
        return has(table_.mortgaged, index) ? Color::Panel : Color::Paper;
    }

    std::string noteOf(int index) const {
        const Square& square = table_.square(index);
        if (has(trade_.give | trade_.take, index)) {
            return has(trade_.give, index) ? "Give" : "Get";
        }
        if (scene_.preferences.showsOdds) {
            return percentOf(scene_.landings, index);
        }
        if (square.kind == SquareKind::Parking && table_.pot > 0) {
            return dollars(table_.pot);
        }
        if (has(table_.mortgaged, index)) {
            return tokens_[index] == 0 ? "Mortgaged" : "";
        }
        return square.price > 0 && table_.owners[index] == bank ? dollars(square.price) : "";
    }

    void paintBand(int index, Range band) {
        const Square& square = table_.square(index);
        Style style{.size = 12, .bold = true, .align = Align::Center};
        std::string text;
        if (square.isDeed()) {
            style.fill = groupColours[square.group];
            text = table_.levels[index] == hotelLevel ? "HOTEL" : "";
            for (int house = 0; house < table_.levels[index] % hotelLevel; ++house) {
                text += "☗";
            }
        } else if (square.kind == SquareKind::Jail) {
            style.fill = Color::AmberSoft;
            text = scene_.preferences.showsOdds ? "Jail " + percentOf(scene_.landings, inJail) : "JAIL";
        } else {
            std::tie(text, style.color) = emblemOf(square.kind);
            style.fill = Color::Paper;
            style.size = 14;
        }

        sheet_.write(band, text, style);
    }

    /// A fifth token and any after it stand in the middle row.
    void paintTokens(Seats seats, Range range, int row) {
        int place = 0;
        for (const int seat : Each{seats}) {
            paintToken(sheet_, {range.x + place % range.width, range.y + (place < range.width ? row : 1)}, seat);
            ++place;
        }
    }

    void paintTag(int deed) {
        const int owner = table_.owners[deed];
        const Range tag = tagOf(deed);
        const std::string rent = has(table_.mortgaged, deed) ? "–" : rentText(table_, deed);
        sheet_.write(
            tag, format("{}{}{}", seatMarks[owner], tag.height > 1 ? '\n' : ' ', rent),
            {.fill = seatColours[owner], .color = white, .size = 11, .wrap = tag.height > 1, .align = Align::Center});
        sheet_.border(tag, {.color = Color::Paper, .width = 2});
    }

    Sheet& sheet_;
    const Scene& scene_;
    const Table& table_;
    Trade trade_;
    std::array<Seats, inJail + 1> tokens_{};
};

} // namespace

void paintSquares(Sheet& sheet, const Scene& scene) {
    SquarePainter painter(sheet, scene);
    for (int square = 0; square < squareCount; ++square) {
        painter.paint(square);
    }
    sheet.border(plan::board, {.color = Color::Ink, .width = 1});
    sheet.border(rangeOf(scene.play.selected()), {.color = Color::Ink, .width = 3});
}

int squareAt(Point cell) {
    for (int square = 0; square < squareCount; ++square) {
        if (rangeOf(square).contains(cell) || tagOf(square).contains(cell)) {
            return square;
        }
    }
    return nowhere;
}

std::string describeSquare(const Play& play, const Landings& landings, int square) {
    const Table& table = play.table();
    const std::vector<std::string> names = play.sitting().names();
    const Square& printed = table.square(square);
    std::string text = printed.name;
    if (const int owner = table.owners[square]; owner != bank) {
        text += format(", {}, owned by {}, ", table.board->groups[printed.group].name, names[owner]);
        text += has(table.mortgaged, square) ? "mortgaged" : "rent " + rentText(table, square);
        text += table.levels[square] > 0 ? " with " + describeLevel(table.levels[square]) : "";
    } else if (printed.price > 0) {
        text += (printed.isDeed() ? ", for sale at " : ", ") + dollars(printed.price);
    }
    for (const int seat : Each{table.solvent}) {
        if (const Token& token = table.seats[seat].token; token.square == square) {
            text += format("; {}: {}", token.jailed() ? "in jail" : "here", names[seat]);
        }
    }
    return text + format("; {} of rolls end here", percentOf(landings, square));
}

} // namespace monopoly
