#include "cube/text/plain_text.hpp"

#include <algorithm>
#include <array>

namespace cube {
namespace {

constexpr char dropped = '\0';

/// What some bytes at the start of a text stand for.
struct Reading {
    char plain = dropped;
    std::size_t length = 1;
};

struct LookAlikes {
    char plain;
    std::u32string_view characters;
};

constexpr std::array<LookAlikes, 11> lookAlikes{{
    {'\'', U"`´ʹʼˈ‘’‛′‵"},
    {'"', U"“”„″«»"},
    {' ', U"\u00a0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000•·→…"},
    {'\n', U"\u2028\u2029"},
    {dropped, U"\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"},
    {'-', U"‐‑–—−⁻"},
    {'*', U"×"},
    {',', U"、"},
    {'1', U"¹"},
    {'2', U"²₂"},
    {'3', U"³"},
}};

struct Entity {
    std::string_view spelling;
    char plain;
};

constexpr std::array<Entity, 9> entities{{{"&#39;", '\''},
                                          {"&#039;", '\''},
                                          {"&#x27;", '\''},
                                          {"&#8217;", '\''},
                                          {"&apos;", '\''},
                                          {"&rsquo;", '\''},
                                          {"&prime;", '\''},
                                          {"&nbsp;", ' '},
                                          {"&quot;", '"'}}};

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

std::size_t characterLength(std::string_view text) {
    return std::find_if_not(text.begin() + 1, text.end(), continuesCharacter) - text.begin();
}

Reading readLookAlike(std::string_view text) {
    const std::size_t length = characterLength(text);
    char32_t code = static_cast<unsigned char>(text[0]) & (0x7f >> std::min<std::size_t>(length - 1, 7));
    for (const char byte : text.substr(1, length - 1)) {
        code = code << 6 | (byte & 0x3f);
    }
    if (code >= U'！' && code <= U'～') {
        return {static_cast<char>(code - U'！' + U'!'), length};
    }
    const auto* const found = std::ranges::find_if(
        lookAlikes, [&](const LookAlikes& each) { return each.characters.find(code) != std::u32string_view::npos; });
    return {found == lookAlikes.end() ? PlainText::foreign : found->plain, length};
}

Reading read(std::string_view text) {
    const char first = text.front();
    if (text.starts_with("```")) {
        return {' ', 3}; // A Markdown fence.
    }
    if (static_cast<unsigned char>(first) >= 0x80 || first == '`') {
        return readLookAlike(text);
    }
    if (text.starts_with("http://") || text.starts_with("https://")) {
        return {PlainText::foreign}; // Or it would pass for a caption and a comment.
    }
    if (first == '#' || text.starts_with("//")) {
        return {' ', std::min(text.find('\n'), text.size())};
    }
    if (first == '&') {
        for (const Entity& entity : entities) {
            if (text.starts_with(entity.spelling)) {
                return {entity.plain, entity.spelling.size()};
            }
        }
    }
    return {first < ' ' && first != '\n' && first != '\t' ? PlainText::foreign : first};
}

} // namespace

PlainText::PlainText(std::string_view source, std::int64_t firstLine) : source_(source), firstLine_(firstLine) {
    text_.reserve(source.size());
    offsets_.reserve(source.size());
    const std::size_t lastClose = source.rfind("*/");
    for (std::size_t offset = 0; offset < source.size();) {
        const std::string_view rest = source.substr(offset);
        const bool blockComment =
            rest.starts_with("/*") && lastClose != std::string_view::npos && lastClose > offset + 1;
        const Reading reading = blockComment ? Reading{' ', rest.find("*/", 2) + 2} : read(rest);
        if (reading.plain != dropped) {
            text_ += reading.plain;
            offsets_.push_back(offset);
        }
        offset += reading.length;
    }
}

std::string PlainText::quote(std::size_t at, std::size_t count) const {
    const std::size_t last = offsetOf(at + count - 1);
    if (static_cast<unsigned char>(source_[last]) < ' ') {
        return "a control character";
    }
    const std::size_t end = last + characterLength(source_.substr(last));
    return fmt::format("“{}”", source_.substr(offsetOf(at), end - offsetOf(at)));
}

cellcade::Error PlainText::errorAt(std::size_t at, std::string_view cause) const {
    const std::string_view before = source_.substr(0, offsetOf(at));
    const std::string_view onLine = before.substr(before.rfind('\n') + 1);
    const auto column = std::ssize(onLine) - std::ranges::count_if(onLine, continuesCharacter) + 1;
    if (firstLine_ == 0 && source_.find('\n') == std::string_view::npos) {
        return cellcade::Error("column {}: {}", column, cause);
    }
    const std::int64_t line = std::max<std::int64_t>(firstLine_, 1) + std::ranges::count(before, '\n');
    return cellcade::Error("line {}, column {}: {}", line, column, cause);
}

std::size_t listNumberLength(std::string_view line) {
    const std::size_t start = line.find_first_not_of(" \t");
    const std::size_t end = line.find_first_not_of("0123456789", start);
    const bool numbered = end != start && end != std::string_view::npos && isIn(".):,;\t", line[end]);
    return numbered ? end + 1 : 0;
}

} // namespace cube
