#pragma once

#include "cube/stickers/stickers.hpp"

#include <cstdint>

namespace cube {

/// One line of input, looked at as if it were stickers.
struct StickerLine {
    /// A face that the line names, as in "Up:" or "F =", and the index of the first letter after the name.
    struct Label {
        Face face;
        int at;
    };

    StickerLine(std::string_view line, std::int64_t lineNumber);

    std::string source;
    std::int64_t number = 0;
    /// In upper case, one to a sticker. A colour's name is reduced to its letter.
    std::string letters;
    /// For each letter, how far along the line it is: in cells if the line has any, or else in characters.
    std::vector<int> columns;
    std::vector<Label> labels;
    /// How many characters belong in no list of stickers, and where the first is in the PlainText.
    int strays = 0;
    std::size_t firstStray = 0;
    /// How many of the strays are primes, digits, brackets and the like.
    int marks = 0;
    /// Whether something on it makes sense as stickers only.
    bool surelyStickers = false;

    int count() const { return static_cast<int>(letters.size()); }
    /// Empty, a comment, or the ruling of a table.
    bool isBlank() const { return letters.empty() && labels.empty() && strays == 0; }
    /// Throws Error at the first stray, if there is one.
    void requireClean() const;
};

} // namespace cube
