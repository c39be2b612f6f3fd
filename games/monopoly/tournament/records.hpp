#pragma once

#include "monopoly/tournament/tournament.hpp"

// The files that a tournament can stream. Each function writes the header at once. The line-up and the output must
// outlive the Record.
namespace monopoly {

/// CSV with a row for each game and seat.
Record recordResults(cellcade::Output& output, const LineUp& lineUp);

/// Every action: CSV if `path` ends in .csv, JSON Lines if in .jsonl, .ndjson or .json, and otherwise text.
Record recordLog(cellcade::Output& output, std::string_view path, const LineUp& lineUp);

} // namespace monopoly
