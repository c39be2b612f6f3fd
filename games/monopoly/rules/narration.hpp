#pragma once

#include "monopoly/rules/entry.hpp"

#include <span>
#include <string>
#include <string_view>

namespace monopoly {

/// "$1,500".
std::string dollars(int amount);

/// "2 houses" or "a hotel".
std::string describeLevel(int level);

/// "Baltic Avenue, a release card and $50", or "nothing".
std::string listItems(const Board& board, Deeds items, int cash);

/// One word for programs, such as "rent".
std::string_view actName(Act act);

/// A sentence in the past tense. `names` are by seat.
std::string narrate(const Board& board, std::span<const std::string> names, const Entry& entry);

/// The game as text, a sentence to a line, under a heading for each round.
std::string playByPlay(const Board& board, std::span<const std::string> names, const Journal& journal);

} // namespace monopoly
