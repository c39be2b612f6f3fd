#pragma once

#include "level.hpp"

#include <map>

namespace ball {

struct Record {
    std::int64_t hundredths = 0;
    std::string initials;
};

/// The fastest time on each level. A record belongs to the tiles and not to the level's number, so an edit puts it
/// aside, and undoing the edit brings it back.
class Records {
public:
    /// Reads what `text` wrote, and passes over anything else.
    explicit Records(std::string_view text);

    /// One line.
    std::string text() const;

    /// Null if there is none.
    const Record* of(const Level& level) const;
    void set(const Level& level, const Record& record) { records_[level.spelling] = record; }

private:
    std::map<std::string, Record, std::less<>> records_;
};

/// In capitals, without spaces or full stops. Throws Error unless that leaves up to three letters or digits.
std::string initialsOf(std::string_view typed);

} // namespace ball
