#pragma once

#include "monopoly/rules/table.hpp"

#include <cellcade/option.hpp>

#include <span>

namespace monopoly {

/// The Rules as options, for the window and for `--set` alike.
std::span<const cellcade::Option> ruleOptions();

/// Throws Error for a key or a value that is not among the `ruleOptions`.
void setRule(Rules& rules, std::string_view key, std::string_view value);

} // namespace monopoly
