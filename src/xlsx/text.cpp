#include "xlsx/text.hpp"

#include <cellcade/text.hpp>

#include <algorithm>

namespace cellcade::xlsx {
namespace {

constexpr std::size_t longestName = 31;

bool startsWithEscape(std::string_view text) {
    return text.starts_with("_x") && text.find_first_not_of("0123456789abcdefABCDEF", 2) == 6 && text[6] == '_';
}

std::string allowedName(std::string_view wanted, const std::string& suffix) {
    std::string name = std::string(clipped(wanted.empty() ? "Sheet" : wanted, longestName - suffix.size())) + suffix;
    const auto forbidden = [](unsigned char byte) {
        return byte < ' ' || std::string_view("[]:*?/\\").find(static_cast<char>(byte)) != std::string_view::npos;
    };
    std::ranges::replace_if(name, forbidden, '_');
    for (char* end : {&name.front(), &name.back()}) {
        *end = *end == '\'' ? '_' : *end;
    }
    return name;
}

} // namespace

std::string_view clipped(std::string_view text, std::size_t length) {
    std::size_t units = 0;
    for (std::size_t place = 0; place < text.size(); ++place) {
        const auto byte = static_cast<unsigned char>(text[place]);
        units += static_cast<int>((byte & 0xc0) != 0x80) + static_cast<int>(byte >= 0xf0);
        if (units > length) {
            return text.substr(0, place);
        }
    }
    return text;
}

std::string escaped(std::string_view text) {
    std::string result;
    for (; !text.empty(); text.remove_prefix(1)) {
        if (text.front() == '\0') {
            result += "_x0000_";
        } else if (startsWithEscape(text.substr(0, 7))) {
            result += "_x005F_";
        } else {
            result += text.front();
        }
    }
    return result;
}

std::string SheetNames::claim(std::string_view wanted) {
    std::string name = allowedName(wanted, "");
    for (int copy = 2; !taken_.insert(lowerCase(name)).second; ++copy) {
        name = allowedName(wanted, " (" + std::to_string(copy) + ')');
    }
    return name;
}

} // namespace cellcade::xlsx
