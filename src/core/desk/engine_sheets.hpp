#pragma once

#include "core/controls/bindings.hpp"
#include "core/storage/score_book.hpp"
#include "core/storage/settings.hpp"
#include "core/storage/shelf.hpp"

#include <cellcade/game_info.hpp>

/// The sheets that the engine adds to every game. They are painted lazily, so their arguments must outlive them.
namespace cellcade::core::sheets {

inline constexpr std::string_view scores = "Scores";
inline constexpr std::string_view options = "Options";
inline constexpr std::string_view games = "Games";
inline constexpr std::string_view help = "Help";

/// Whether the engine gives this game a sheet of that name.
bool isEngines(std::string_view name, const GameInfo& game);

/// Score N is in row N + 1. The initials of the score `fresh` can be edited, in this column.
inline constexpr int initialsColumn = 3;
void addScores(Workbook& book, const GameInfo& game, const std::vector<Score>& entries,
               std::optional<std::uint64_t> fresh);

/// Option N is in row N + 1. A choice is a button whose link has the verb "step"; other values are edited in place.
void addOptions(Workbook& book, const GameInfo& game, const Values& chosen, const Values& inPlay);

/// Each unfinished game has a button whose link has the verb "resume" and its path.
void addGames(Workbook& book, const std::vector<Shelf::Entry>& entries);

void addHelp(Workbook& book, const GameInfo& game, const Bindings& bindings);

} // namespace cellcade::core::sheets
