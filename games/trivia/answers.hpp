#pragma once

#include <string>
#include <string_view>

namespace trivia {

/// Whether a typed answer is near enough. In `expected`, "|" parts alternatives, and words in brackets may be left out.
/// Case, accents, punctuation, spacing, articles and "what is" are ignored, numbers may be spelled, and a long answer
/// may have a slip or two, though not in a number or in its first letter.
bool matches(std::string_view typed, std::string_view expected);

/// The first alternative, without its brackets.
std::string shownAnswer(std::string_view expected);

} // namespace trivia
