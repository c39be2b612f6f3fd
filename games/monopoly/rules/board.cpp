#include "monopoly/rules/board.hpp"

#include <cellcade/csv.hpp>
#include <cellcade/error.hpp>
#include <cellcade/resources.hpp>
#include <cellcade/text.hpp>

#include <algorithm>

namespace monopoly {
namespace {

using cellcade::Error;
using Row = std::vector<std::string>;

/// The rows under the header, padded so that each has every column.
std::vector<Row> readRows(cellcade::Resources& resources, std::string_view file, std::size_t count) {
    std::vector<Row> rows = cellcade::parseCsv(resources.asset(file));
    if (rows.size() != count + 1) {
        throw Error("{} must have a header and {} rows", file, count);
    }
    for (Row& row : rows) {
        row.resize(rows.front().size());
    }
    rows.erase(rows.begin());
    return rows;
}

int readAmount(const Row& row, std::size_t column, int lowest = 0, int highest = 10'000) {
    const auto amount = column >= row.size() || row[column].empty() ? 0 : cellcade::parseNumber<int>(row[column]);
    if (!amount || *amount < lowest || *amount > highest) {
        throw Error("column {} of \"{}\" must be a whole number from {} to {}", column + 1, row[0], lowest, highest);
    }
    return *amount;
}

/// `words` are in the order of the enum.
template <class Enum>
Enum readWord(const Row& row, std::size_t column, std::initializer_list<std::string_view> words) {
    const auto* found = std::ranges::find(words, cellcade::lowerCase(row.at(column)));
    if (found == words.end()) {
        throw Error(R"("{}" has the unknown kind "{}")", row[0], row[column]);
    }
    return static_cast<Enum>(found - words.begin());
}

int groupFor(const Board& board, SquareKind kind, const std::string& name) {
    if (kind != SquareKind::Street) {
        return kind == SquareKind::Railroad ? railroadGroup : utilityGroup;
    }
    for (int group = 0; group < colourCount; ++group) {
        if (board.groups[group].deeds == 0 || board.groups[group].name == name) {
            return group;
        }
    }
    throw Error("the board has more than {} colour groups", colourCount);
}

void addSquare(Board& board, int index, const Row& row) {
    Square& square = board.squares[index];
    square.kind = readWord<SquareKind>(
        row, 2, {"street", "railroad", "utility", "chance", "chest", "tax", "arrest", "parking", "jail", "go"});
    square.name = row[0];
    square.label = row[1];
    square.price = readAmount(row, 4, square.isDeed() ? 2 : 0);
    square.housePrice = readAmount(row, 5, square.kind == SquareKind::Street ? 2 : 0);
    for (int step = 0; step <= hotelLevel; ++step) {
        square.rents[step] = readAmount(row, 6 + step);
    }
    if (square.isDeed() && (square.price % 2 != 0 || square.housePrice % 2 != 0)) {
        throw Error("the prices of \"{}\" must be even, since loans and refunds are half of them", square.name);
    }
    if (square.isDeed()) {
        square.group = groupFor(board, square.kind, row[3]);
        board.groups[square.group].name = row[3];
        board.groups[square.group].deeds |= only(index);
        board.deeds |= only(index);
        board.streets |= square.kind == SquareKind::Street ? only(index) : 0;
    }
}

void completeGroup(Board& board, Group& group) {
    const int largest = hasAll(board.streets, group.deeds) ? largestColour : largestGroup;
    if (sizeOf(group.deeds) < 2 || sizeOf(group.deeds) > largest) {
        throw Error("the board must have {} groups of 2 or 3 streets, and 2 to 4 railroads and utilities", colourCount);
    }
    group.streets = {firstOf(group.deeds), firstOf(group.deeds & (group.deeds - 1)), lastOf(group.deeds)};
    for (const int deed : Each{group.deeds}) {
        if (board[deed].housePrice != board[firstOf(group.deeds)].housePrice) {
            throw Error("houses must cost the same on each {} street", group.name);
        }
        board.squares[deed].family = group.deeds;
        board.priceOf.add(deed, board[deed].price);
        board.interestOn.add(deed, board[deed].interest());
        board.familiesOf.add(deed, group.deeds);
    }
}

Card readCard(const Board& board, const Row& row) {
    const auto effect = readWord<Effect>(row, 1,
                                         {"advance", "railroad", "utility", "back", "jail", "release", "collect", "pay",
                                          "collect each", "pay each", "repairs"});
    // These limits keep cards from sending a token to one another for ever.
    if (effect == Effect::Back) {
        readAmount(row, 2, 1, 3);
    } else if (effect == Effect::Advance && board[readAmount(row, 2, 0, squareCount - 1)].drawsCard()) {
        throw Error("\"{}\" leads to another card", row[0]);
    }
    return {.effect = effect, .amount = readAmount(row, 2), .perHotel = readAmount(row, 3), .text = row[0]};
}

Board readBoard(cellcade::Resources& resources) {
    Board board;
    int index = 0;
    for (const Row& row : readRows(resources, "board.csv", squareCount)) {
        addSquare(board, index++, row);
    }
    if (board[goSquare].kind != SquareKind::Go || board[jailSquare].kind != SquareKind::Jail) {
        throw Error("the board must start with Go, and have the jail {} squares on", jailSquare);
    }
    for (Group& group : board.groups) {
        completeGroup(board, group);
    }
    for (int deck = 0; deck < deckCount; ++deck) {
        board.priceOf.add(squareCount + deck, jailFine);
        const std::string_view file = deck == 0 ? "chance.csv" : "chest.csv";
        std::ranges::transform(readRows(resources, file, deckSize), board.decks[deck].begin(),
                               [&](const Row& row) { return readCard(board, row); });
        if (std::ranges::count(board.decks[deck], Effect::Release, &Card::effect) != 1) {
            throw Error("{} must have one release card", file);
        }
    }
    return board;
}

} // namespace

const Board& standardBoard(cellcade::Resources& resources) {
    return resources.shared("board", [&] { return readBoard(resources); });
}

} // namespace monopoly
