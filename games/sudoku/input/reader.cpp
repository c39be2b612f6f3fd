#include "sudoku/input/reader.hpp"

#include <cellcade/text.hpp>

#include <algorithm>

namespace sudoku {
namespace {

bool isBare(std::string_view line) {
    // With no branch and no early exit, the compiler makes vector code of this.
    std::uint8_t highest = 0;
    for (std::size_t cell = 0; cell < 81; ++cell) {
        highest = std::max(highest, digitOf(line[cell]));
    }
    return highest <= 9 && line[81] == '\n';
}

bool hasSeveralFields(const Line& line) {
    return line.tabular && std::ssize(line.layout) - std::ranges::count(line.layout, emptyMark) > 1;
}

} // namespace

void Reader::read(std::string_view lines, std::vector<Entry>& entries) {
    while (!lines.empty()) {
        const std::string_view text = lines.substr(0, lines.find('\n'));
        lines.remove_prefix(std::min(lines.size(), text.size() + 1));
        ++lineNumber_;
        const std::int64_t listedBefore = listed_;
        if (const std::optional<Puzzle> puzzle = readPlainRecord(text)) {
            continueList(entries);
            entries.push_back({.puzzle = *puzzle, .line = lineNumber_});
        } else {
            take(readLine(text, lineNumber_, listed_ + 1), entries);
        }
        afterRecord_ = listed_ > listedBefore && (afterRecord_ || text.size() > bareLineSize);
    }
}

bool Reader::skipIfBare(std::string_view lines, std::vector<Entry>& entries) {
    if (lines.size() % bareLineSize != 0) {
        return false;
    }
    for (std::size_t start = 0; start < lines.size(); start += bareLineSize) {
        if (!isBare(lines.substr(start, bareLineSize))) {
            return false;
        }
    }
    for (std::size_t left = lines.size() / bareLineSize; left > 0; --left) {
        ++lineNumber_;
        continueList(entries);
    }
    return true;
}

void Reader::finish(std::vector<Entry>& entries) {
    grids_.finish(entries);
    if (firstText_ != 0 && !grids_.foundAny()) {
        entries.push_back(Entry::fault(firstText_, "no puzzle here or below; one has 81 cells, or 9 rows of 9"));
    }
}

void Reader::take(Line line, std::vector<Entry>& entries) {
    if (firstText_ == 0 && line.kind != Line::Kind::Comment && line.kind != Line::Kind::Gap) {
        firstText_ = line.number;
    }
    switch (line.kind) {
    case Line::Kind::Comment:
        break;
    case Line::Kind::Listed:
        continueList(entries);
        entries.insert(entries.end(), line.entries.begin(), line.entries.end());
        break;
    case Line::Kind::Words:
        if (expectingPuzzle_ || (afterRecord_ && hasSeveralFields(line))) {
            // To pass over it would put every later answer on the wrong line.
            continueList(entries);
            entries.push_back(Entry::fault(line.number, "not a puzzle; start the line with # if it is a comment"));
        } else {
            grids_.finish(entries);
            titled_ = true;
        }
        break;
    default:
        // A line that was cut short leaves the list going; a gap or a whole row ends it.
        expectingPuzzle_ = expectingPuzzle_ && line.kind == Line::Kind::Row && line.marks.size() < 9;
        grids_.add(std::move(line), entries);
    }
}

void Reader::continueList(std::vector<Entry>& entries) {
    if (!expectingPuzzle_ && grids_.dropNumber(listed_ + 1)) {
        titled_ = true;
    }
    grids_.interruptWithList(entries);
    ++listed_;
    expectingPuzzle_ = !titled_;
    titled_ = false;
}

std::vector<Entry> readPuzzles(std::string_view text) {
    Reader reader;
    std::vector<Entry> entries;
    for (const std::string_view line : cellcade::splitLines(text)) {
        reader.read(line.empty() ? "\n" : line, entries);
    }
    reader.finish(entries);
    return entries;
}

} // namespace sudoku
