#pragma once

#include <cellcade/grid.hpp>
#include <cellcade/sheet.hpp>

#include <map>
#include <string>
#include <vector>

namespace cellcade {

/// A picture with a cell to a pixel. Color::None is transparent.
using Sprite = Grid<Color>;

/// How a sprite is drawn. It is transposed first, then mirrored, which between them give every quarter turn.
struct Stamp {
    bool transpose = false;
    bool mirrorX = false;
    bool mirrorY = false;
    /// Draws `replacement` wherever the sprite has `replaced`.
    Color replaced = Color::None;
    Color replacement = Color::None;
};

void draw(Sheet& sheet, const Sprite& sprite, Point corner, const Stamp& stamp = {});

/// Named colours and sprites, read from text in which `.` is transparent and `#` starts a comment:
///
///     color r red ff0000
///
///     sprite heart
///     .r.r.
///     rrrrr
///     ..r..
class SpriteSet {
public:
    /// What the text says, for editing it.
    struct Source {
        struct Ink {
            char letter;
            std::string name;
            Color color;
        };
        struct Picture {
            std::string name;
            std::size_t firstRow; ///< An index into the lines of the text.
            Size size;
        };

        std::vector<Ink> inks;
        std::vector<Picture> pictures;
    };

    /// Throws Error, naming the line.
    static SpriteSet parse(std::string_view text);

    /// Both throw Error for a name that the set lacks.
    const Sprite& sprite(std::string_view name) const;
    Color color(std::string_view name) const;

    /// The colours in the order of the file, for Sheet::palette.
    const std::vector<Color>& palette() const { return palette_; }
    const Source& source() const { return source_; }

private:
    Source source_;
    std::map<std::string, Sprite, std::less<>> sprites_;
    std::map<std::string, Color, std::less<>> colors_;
    std::vector<Color> palette_;
};

} // namespace cellcade
