#include <cellcade/error.hpp>
#include <cellcade/sprite.hpp>
#include <cellcade/text.hpp>

#include <charconv>

namespace cellcade {
namespace {

using Letters = std::map<char, Color>;

Color parseColor(std::string_view hex) {
    std::uint32_t value = 0;
    const char* end = std::to_address(hex.end());
    if (hex.size() != 6 || std::from_chars(std::to_address(hex.begin()), end, value, 16).ptr != end) {
        throw Error("\"{}\" is not a colour of six hexadecimal digits", hex);
    }
    return rgb(value);
}

/// Reads the rows that follow `line`, and leaves it at the last of them or at the faulty one.
Sprite parseRows(const std::vector<std::string_view>& lines, std::size_t& line, const Letters& letters) {
    const auto isRow = [&](std::size_t index) {
        return index < lines.size() && splitWords(lines[index]).size() == 1 && !trim(lines[index]).starts_with('#');
    };
    int height = 0;
    while (isRow(line + 1 + height)) {
        ++height;
    }
    if (height == 0) {
        throw Error("the sprite has no rows");
    }
    Sprite sprite({static_cast<int>(trim(lines[line + 1]).size()), height});
    for (int y = 0; y < height; ++y) {
        const std::string_view row = trim(lines[++line]);
        if (std::ssize(row) != sprite.width()) {
            throw Error("this row is {} wide, but the first is {}", row.size(), sprite.width());
        }
        for (int x = 0; x < sprite.width(); ++x) {
            if (!letters.contains(row[x])) {
                throw Error("no colour has the letter \"{}\"", row[x]);
            }
            sprite[{x, y}] = letters.at(row[x]);
        }
    }
    return sprite;
}

template <class Map>
const auto& named(const Map& map, std::string_view kind, std::string_view name) {
    const auto found = map.find(name);
    if (found == map.end()) {
        throw Error("there is no {} named \"{}\"", kind, name);
    }
    return found->second;
}

} // namespace

void draw(Sheet& sheet, const Sprite& sprite, Point corner, const Stamp& stamp) {
    const Size size = stamp.transpose ? Size{sprite.height(), sprite.width()} : sprite.size();
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Point from{stamp.mirrorX ? size.width - 1 - x : x, stamp.mirrorY ? size.height - 1 - y : y};
            const Color color = sprite[stamp.transpose ? Point{from.y, from.x} : from];
            if (color != Color::None) {
                sheet.plot(corner + Point{x, y}, color == stamp.replaced ? stamp.replacement : color);
            }
        }
    }
}

SpriteSet SpriteSet::parse(std::string_view text) {
    SpriteSet set;
    Letters letters{{'.', Color::None}};
    const std::vector<std::string_view> lines = splitLines(text);
    for (std::size_t line = 0; line < lines.size(); ++line) {
        const std::vector<std::string_view> words = splitWords(lines[line].substr(0, lines[line].find('#')));
        try {
            if (words.size() == 4 && words[0] == "color" && words[1].size() == 1) {
                const Color color = set.palette_.emplace_back(parseColor(words[3]));
                letters[words[1].front()] = set.colors_[std::string(words[2])] = color;
                set.source_.inks.push_back({words[1].front(), std::string(words[2]), color});
            } else if (words.size() == 2 && words[0] == "sprite") {
                const std::size_t firstRow = line + 1;
                const Sprite& sprite = set.sprites_[std::string(words[1])] = parseRows(lines, line, letters);
                set.source_.pictures.push_back({std::string(words[1]), firstRow, sprite.size()});
            } else if (!words.empty()) {
                throw Error(R"(expected "color LETTER NAME RRGGBB" or "sprite NAME")");
            }
        } catch (const Error& fault) {
            throw Error("line {}: {}", line + 1, fault.what());
        }
    }
    return set;
}

const Sprite& SpriteSet::sprite(std::string_view name) const {
    return named(sprites_, "sprite", name);
}

Color SpriteSet::color(std::string_view name) const {
    return named(colors_, "colour", name);
}

} // namespace cellcade
