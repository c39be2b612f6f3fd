#pragma once

#include <set>
#include <string>
#include <string_view>

namespace cellcade::xlsx {

/// The longest start of UTF-8 `text` that Excel, which counts UTF-16 units, takes for at most `length` characters.
std::string_view clipped(std::string_view text, std::size_t length);

/// Guards text that Excel would read as one of its escapes, such as _x0041_.
std::string escaped(std::string_view text);

/// Gives out sheet names that Excel accepts, no two alike.
class SheetNames {
public:
    std::string claim(std::string_view wanted);

private:
    /// In lower case. Excel keeps one name for itself.
    std::set<std::string> taken_{"history"};
};

} // namespace cellcade::xlsx
