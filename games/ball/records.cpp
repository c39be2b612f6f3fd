#include "records.hpp"

#include <cellcade/error.hpp>
#include <cellcade/text.hpp>

namespace ball {

Records::Records(std::string_view text) {
    for (const std::string_view entry : cellcade::splitWords(text)) {
        const std::vector<std::string_view> fields = cellcade::split(entry, ':');
        if (const auto hundredths = fields.size() == 3 ? cellcade::parseNumber<int>(fields[1]) : std::nullopt) {
            records_[std::string(fields[0])] = {*hundredths, std::string(fields[2])};
        }
    }
}

std::string Records::text() const {
    std::string text;
    for (const auto& [spelling, record] : records_) {
        text += fmt::format("{}:{}:{} ", spelling, record.hundredths, record.initials);
    }
    return text;
}

const Record* Records::of(const Level& level) const {
    const auto found = records_.find(level.spelling);
    return found == records_.end() ? nullptr : &found->second;
}

std::string initialsOf(std::string_view typed) {
    std::string initials = cellcade::upperCase(typed);
    std::erase_if(initials, [](char letter) { return letter == ' ' || letter == '.'; });
    if (initials.size() > 3 ||
        initials.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") != std::string::npos) {
        throw cellcade::Error("initials are up to three letters from A to Z, or digits");
    }
    return initials;
}

} // namespace ball
