#include "sudoku/play/fields.hpp"

#include <cellcade/text.hpp>

namespace sudoku {
namespace {

using cellcade::Archive;

template <class Set>
void persistSet(Archive& archive, std::string_view name, Set& set) {
    std::vector<int> members;
    for (const int member : set) {
        members.push_back(member);
    }
    archive.field(name, members, Set::lowest, Set::highest);
    if (archive.loading()) {
        set = {};
        for (const int member : members) {
            set.add(member);
        }
    }
}

/// As words of row, column and digit: "457 462".
void persistCandidates(Archive& archive, std::string_view name, CandidateList& candidates) {
    std::string text;
    for (const auto [cell, digit] : candidates) {
        text += fmt::format("{}{}{}{}", text.empty() ? "" : " ", cell / 9 + 1, cell % 9 + 1, digit);
    }
    archive.field(name, text);
    if (archive.loading()) {
        candidates.clear();
        for (const std::string_view word : cellcade::splitWords(text)) {
            archive.require(word.size() == 3 && word.find_first_not_of("123456789") == std::string_view::npos,
                            "a candidate is a row, a column and a digit");
            candidates.push_back({(word[0] - '1') * 9 + word[1] - '1', word[2] - '0'});
        }
    }
}

} // namespace

void persistField(Archive& archive, std::string_view name, Puzzle& puzzle) {
    std::string text = toText(puzzle);
    archive.field(name, text);
    if (archive.loading()) {
        const std::optional<Puzzle> loaded = fromText(text);
        archive.require(loaded.has_value(), "a grid is 81 digits and dots");
        puzzle = *loaded;
    }
}

void persistField(Archive& archive, std::string_view name, Marks& marks) {
    CandidateList candidates;
    for (const int cell : Cells::all()) {
        for (const int digit : marks[cell]) {
            candidates.push_back({cell, digit});
        }
    }
    persistCandidates(archive, name, candidates);
    if (archive.loading()) {
        marks = {};
        for (const auto [cell, digit] : candidates) {
            marks[cell].add(digit);
        }
    }
}

void persistFields(Archive& archive, Grade& grade) {
    archive.field("rating", grade.rating, 0, noCeiling);
    archive.field("technique", grade.technique);
}

void SavedStep::persist(Archive& archive) {
    CandidateList placed = placement ? CandidateList{*placement} : CandidateList{};
    persistCandidates(archive, "placement", placed);
    if (archive.loading()) {
        placement = placed.empty() ? std::nullopt : std::optional(placed.front());
    }
    persistCandidates(archive, "removals", removals);
    persistSet(archive, "houses", houses);
    persistSet(archive, "cells", cells);
    persistCandidates(archive, "pattern", pattern);
    persistCandidates(archive, "contrast", contrast);
    archive.field("sentence", sentence);
    archive.field("proof", proof);
    archive.field("technique", technique);
    archive.field("rating", rating, 0, noCeiling);
}

} // namespace sudoku
