#include "sudoku/logic/names.hpp"

namespace sudoku {
namespace {

template <class Set, class Name>
std::string join(Set members, std::string_view conjunction, Name name) {
    std::string list;
    for (Set left = members; left.any(); left = left.rest()) {
        if (left != members) {
            list += left.single() ? " " + std::string(conjunction) + " " : ", ";
        }
        list += name(left.first());
    }
    return list;
}

char numeral(int digit) {
    return static_cast<char>('0' + digit);
}

char lineNumeral(int line) {
    return numeral(line % 9 + 1);
}

} // namespace

std::string cellName(int cell) {
    return {'r', lineNumeral(rowOf(cell)), 'c', lineNumeral(columnOf(cell))};
}

std::string houseName(int house) {
    static constexpr std::array boxes{"the top-left box",    "the top-middle box",    "the top-right box",
                                      "the middle-left box", "the centre box",        "the middle-right box",
                                      "the bottom-left box", "the bottom-middle box", "the bottom-right box"};
    if (allBoxes.has(house)) {
        return boxes[house % 9];
    }
    return std::string(allRows.has(house) ? "row " : "column ") + lineNumeral(house);
}

std::string listOf(Cells cells, std::string_view conjunction) {
    return join(cells, conjunction, cellName);
}

std::string listOf(Digits digits, std::string_view conjunction) {
    return join(digits, conjunction, numeral);
}

std::string listOf(Houses houses) {
    if (houses.size() > 1 && (houses.within(allRows) || houses.within(allColumns))) {
        return (houses.within(allRows) ? "rows " : "columns ") + join(houses, "and", lineNumeral);
    }
    return join(houses, "and", houseName);
}

std::string notation(Candidate candidate, bool holds) {
    return cellName(candidate.cell) + (holds ? "=" : "<>") + numeral(candidate.digit);
}

} // namespace sudoku
