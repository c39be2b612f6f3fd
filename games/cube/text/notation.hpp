#pragma once

#include "cube/stickers/move.hpp"

#include <cstdint>

namespace cube {

/// How deep brackets and conjugates may lie within each other.
inline constexpr int nestingLimit = 100;
/// How many moves a text may come to, once repeats and commutators are written out.
inline constexpr int moveLimit = 1'000'000;

/// Reads cube notation, as docs/cube-commands.md describes it, and writes it out move by move. Throws Error, naming the
/// place; `firstLine` is as for PlainText.
Moves parseMoves(std::string_view text, std::int64_t firstLine = 0);

} // namespace cube
