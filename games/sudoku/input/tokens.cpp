#include "sudoku/input/tokens.hpp"

#include "sudoku/input/cells.hpp"

#include <cellcade/text.hpp>

#include <algorithm>

namespace sudoku {
namespace {

constexpr auto separators = [] {
    std::array<bool, 256> table{};
    for (const char separator : std::string_view(" \t\r\f\v,;:|!/\\\"'`=+&<>()[]{}")) {
        table[static_cast<unsigned char>(separator)] = true;
    }
    return table;
}();

/// Comparing UTF-8 byte by byte gives the order of the characters.
constexpr bool within(std::string_view character, std::string_view first, std::string_view last) {
    return character >= first && character <= last;
}

void appendPlain(std::string& plain, std::string_view character) {
    const auto isOneOf = [&](std::string_view set) { return set.find(character) != std::string_view::npos; };
    if (isOneOf("\ufeff\u200b")) {
        return;
    }
    if (isOneOf("\u00a0\u202f\u3000") || within(character, "\u2000", "\u200a")) {
        plain += ' ';
    } else if (isOneOf("│┃║┆┊╎¦")) {
        plain += '|';
    } else if (within(character, "\u2500", "\u257f")) { // The rest of the box-drawing characters.
        plain += '+';
    } else if (isOneOf("‘’“”")) {
        plain += '"';
    } else if (character == "…") { // What a word processor makes of three blanks.
        plain += "...";
    } else if (within(character, "０", "９")) {
        plain += static_cast<char>('0' + character.back() - std::string_view("０").back());
    } else if (within(character, "\u00a1", "\u00bf") || within(character, "\u2010", "\u2bff") || character == "×") {
        plain += foreignSign;
    } else {
        plain += foreignLetter;
    }
}

template <class Divides>
std::vector<std::string_view> runsBetween(std::string_view text, Divides divides) {
    std::vector<std::string_view> runs;
    for (std::size_t start = 0, end = 0; end <= text.size(); ++end) {
        if (end == text.size() || divides(text[end])) {
            if (end > start) {
                runs.push_back(text.substr(start, end - start));
            }
            start = end + 1;
        }
    }
    return runs;
}

char markOfField(std::string_view field) {
    // Data tools write a column that has gaps as 5.0, and the gaps in words.
    constexpr auto gaps = std::to_array<std::string_view>({"null", "none", "nan", "na", "n/a", "#n/a", "-1"});
    const std::vector<std::string_view> tokens = tokensOf(field.substr(field.rfind('[') + 1)); // As in `grid = [[5`.
    if (tokens.empty()) {
        return emptyMark;
    }
    const std::string text = cellcade::lowerCase({tokens.front().begin(), tokens.back().end()});
    if (isOneCell(text) || text.substr(1) == ".0" || text.substr(1) == ".00") {
        return tokens.front().front();
    }
    return std::ranges::find(gaps, text) != gaps.end() ? '.' : wordMark;
}

} // namespace

bool isSeparator(char character) {
    return separators[static_cast<unsigned char>(character)];
}

std::string toPlainCharacters(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t start = 0, end = 1; start < text.size(); start = end++) {
        if ((text[start] & 0x80) == 0) {
            plain += text[start];
            continue;
        }
        while (end < text.size() && (text[end] & 0xc0) == 0x80) {
            ++end;
        }
        appendPlain(plain, text.substr(start, end - start));
    }
    return plain;
}

std::vector<std::string_view> tokensOf(std::string_view text) {
    return runsBetween(text, [](char character) { return isSeparator(character); });
}

bool isOneCell(std::string_view token) {
    return token.size() == 1 || token == "__" || token == "--" || token == "..";
}

bool isWord(std::string_view token) {
    if (std::ranges::none_of(token, isLetter)) {
        return false;
    }
    // One letter may be the sign for a blank, as in 53xx7xxxx.
    const char blank = blankAmong(token);
    const auto strays = std::ranges::count_if(
        token, [&](char mark) { return isLetter(mark) && (mark != blank || mark == foreignLetter); });
    return token.size() == 2 || (token.size() > 2 && strays * 3 >= std::ssize(token));
}

std::optional<std::string> fieldMarks(std::string_view text) {
    const auto occurrences = [&](char delimiter) { return std::ranges::count(text, delimiter); };
    const char delimiter = std::ranges::max({'\t', ',', ';'}, {}, occurrences);
    std::vector<std::string_view> fields;
    const std::string_view inner = cellcade::trim(text);
    if (occurrences('|') == 8) {
        fields = cellcade::split(inner, '|');
    } else if (occurrences('|') == 10 && inner.starts_with('|') && inner.ends_with('|')) {
        fields = cellcade::split(inner.substr(1, inner.size() - 2), '|');
    } else if (occurrences('|') > 8) {
        // Bars that touch are one thick border.
        fields = runsBetween(inner, [](char character) { return character == '|'; });
    } else if (occurrences(delimiter) > 0) {
        fields = cellcade::split(text, delimiter);
    } else {
        return std::nullopt;
    }
    std::string marks(fields.size(), emptyMark);
    std::ranges::transform(fields, marks.begin(), markOfField);
    return marks;
}

} // namespace sudoku
