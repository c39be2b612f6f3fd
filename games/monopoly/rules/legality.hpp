#pragma once

#include "monopoly/rules/table.hpp"

#include <string_view>

namespace monopoly {

/// Why `seat` may not make this move now, in words for the player; empty if it may. Any move is safe to ask about.
std::string_view objection(const Table& table, int seat, const Move& move);

/// The part of `objection` that concerns an offer's terms, which still holds while it awaits its answer.
std::string_view objectionToTerms(const Table& table, const Trade& trade);

} // namespace monopoly
