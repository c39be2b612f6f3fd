#include <cellcade/cell.hpp>

#include <fmt/core.h>

#include <cmath>

namespace cellcade {
namespace {

std::string withThousands(double number, int decimals, std::string_view currency) {
    std::string digits = fmt::format("{:.{}f}", std::abs(number), decimals);
    const bool negative = number < 0 && digits.find_first_of("123456789") != std::string::npos;
    for (auto place = static_cast<int>(std::min(digits.find('.'), digits.size())) - 3; place > 0; place -= 3) {
        digits.insert(place, 1, ',');
    }
    return fmt::format("{}{}{}", negative ? "-" : "", currency, digits);
}

std::string asDuration(double number) {
    const auto seconds = static_cast<std::int64_t>(number);
    if (seconds < 3600) {
        return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    }
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string asGeneral(double number) {
    // Whole numbers are most of what games show, and several times quicker to format.
    if (std::abs(number) < 1e15 && number == std::trunc(number)) {
        return std::to_string(static_cast<std::int64_t>(number));
    }
    return fmt::format("{:.15g}", number);
}

} // namespace

std::string Value::display(NumberFormat format, int decimals) const {
    if (number() == nullptr) {
        return text() ? *text() : std::string();
    }
    switch (format) {
    case NumberFormat::Fixed:
        return withThousands(*number(), decimals, "");
    case NumberFormat::Money:
        return withThousands(*number(), decimals, "$");
    case NumberFormat::Percent:
        return withThousands(*number() * 100, decimals, "") + '%';
    case NumberFormat::Duration:
        return asDuration(*number());
    case NumberFormat::General:
        break;
    }
    return asGeneral(*number());
}

} // namespace cellcade
