#include "monopoly/tournament/records.hpp"

#include "monopoly/rules/narration.hpp"

#include <cellcade/csv.hpp>
#include <cellcade/text.hpp>

namespace monopoly {
namespace {

using cellcade::Value;

constexpr auto logColumns =
    std::to_array<std::string_view>({"game", "round", "seat", "player", "action", "other", "square", "amount", "text"});
using LogRow = std::array<Value, logColumns.size()>;

std::vector<std::string> labelsBySeat(const Fixture& fixture, const LineUp& lineUp) {
    std::vector<std::string> labels;
    labels.reserve(lineUp.size());
    for (std::size_t seat = 0; seat < lineUp.size(); ++seat) {
        labels.push_back(lineUp[fixture.entrants[seat]].label);
    }
    return labels;
}

LogRow logRow(const Fixture& fixture, std::span<const std::string> labels, const Entry& entry) {
    const Board& board = *fixture.match.table().board;
    return {fixture.number,
            entry.round,
            entry.seat + 1,
            labels[entry.seat],
            actName(entry.act),
            entry.other == bank ? Value() : Value(labels[entry.other]),
            entry.square == nowhere ? Value() : Value(entry.square),
            entry.amount,
            narrate(board, labels, entry)};
}

void appendJsonText(std::string& json, std::string_view text) {
    json += '"';
    for (const char letter : text) {
        if (letter == '"' || letter == '\\' || static_cast<unsigned char>(letter) < ' ') {
            json += fmt::format("\\u{:04x}", static_cast<int>(letter));
        } else {
            json += letter;
        }
    }
    json += '"';
}

/// By hand, because building a JSON object for each of millions of lines takes several times as long.
void appendJsonLine(std::string& json, const LogRow& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
        json.append(column == 0 ? "{\"" : ",\"").append(logColumns[column]).append("\":");
        if (const std::string* text = row[column].text()) {
            appendJsonText(json, *text);
        } else {
            json += row[column].number() ? row[column].display() : "null";
        }
    }
    json += "}\n";
}

void appendCsvLine(std::string& csv, const LogRow& row) {
    cellcade::appendCsvRow(csv, row);
}

Record recordRows(cellcade::Output& output, const LineUp& lineUp, void (*append)(std::string&, const LogRow&)) {
    return {&output, true, [&lineUp, append](std::string& text, const Fixture& fixture, const Journal& journal) {
                const std::vector<std::string> labels = labelsBySeat(fixture, lineUp);
                for (const Entry& entry : journal) {
                    append(text, logRow(fixture, labels, entry));
                }
            }};
}

} // namespace

Record recordResults(cellcade::Output& output, const LineUp& lineUp) {
    output.write("game,seat,player,personality,place,rounds,net_worth,capped\n");
    return {&output, false, [&lineUp](std::string& csv, const Fixture& fixture, const Journal& /*journal*/) {
                const Table& table = fixture.match.table();
                for (int seat = 0; seat < table.seatCount; ++seat) {
                    const Entrant& entrant = lineUp[fixture.entrants[seat]];
                    // Both R and pandas read these capitals as truth values.
                    cellcade::appendCsvRow(
                        csv, std::to_array<Value>({fixture.number, seat + 1, entrant.label, entrant.personality.name,
                                                   table.seats[seat].place, table.round, table.netWorth(seat),
                                                   table.capped() ? "TRUE" : "FALSE"}));
                }
            }};
}

Record recordLog(cellcade::Output& output, std::string_view path, const LineUp& lineUp) {
    const std::string name = cellcade::lowerCase(path);
    if (name.ends_with(".csv")) {
        std::string header;
        cellcade::appendCsvRow(header, std::vector<Value>(logColumns.begin(), logColumns.end()));
        output.write(header);
        return recordRows(output, lineUp, appendCsvLine);
    }
    if (name.ends_with(".jsonl") || name.ends_with(".ndjson") || name.ends_with(".json")) {
        return recordRows(output, lineUp, appendJsonLine);
    }
    return {&output, true, [&lineUp](std::string& text, const Fixture& fixture, const Journal& journal) {
                std::vector<std::string> names = labelsBySeat(fixture, lineUp);
                std::ranges::transform(names, names.begin(), cellcade::capitalized);
                text += fmt::format("Game {}\n{}\n", fixture.number,
                                    playByPlay(*fixture.match.table().board, names, journal));
            }};
}

} // namespace monopoly
