#pragma once

#include "monopoly/rules/sets.hpp"

#include <array>
#include <functional>
#include <string>

namespace cellcade {
class Resources;
}

namespace monopoly {

inline constexpr int squareCount = 40;
inline constexpr int goSquare = 0;
inline constexpr int jailSquare = 10;
/// In place of a square.
inline constexpr int nowhere = -1;

/// The colour groups come first, in the order of the board.
inline constexpr int colourCount = 8;
inline constexpr int railroadGroup = 8;
inline constexpr int utilityGroup = 9;
inline constexpr int groupCount = 10;
inline constexpr int largestGroup = 4;
inline constexpr int largestColour = 3;

/// A street's level is its number of houses, or this.
inline constexpr int hotelLevel = 5;
inline constexpr int housesPerHotel = 4;
inline constexpr int houseCount = 32;
inline constexpr int hotelCount = 12;
inline constexpr int salary = 200;
inline constexpr int jailFine = 50;

/// Chance, then Community Chest.
inline constexpr int deckCount = 2;
inline constexpr int deckSize = 16;

/// The release card of a deck, as a member of Deeds.
constexpr Deeds releaseCard(int deck) {
    return only(squareCount + deck);
}
inline constexpr Deeds releaseCards = releaseCard(0) | releaseCard(1);

enum class SquareKind : std::uint8_t { Street, Railroad, Utility, Chance, Chest, Tax, Arrest, Parking, Jail, Go };

struct Square {
    SquareKind kind = SquareKind::Go;
    int group = 0;
    /// All the deeds of its group.
    Deeds family = 0;
    /// Of the deed, or of the tax.
    int price = 0;
    int housePrice = 0;
    /// A street's by its level; a railroad's by how many others its owner has; a utility's likewise, for each pip.
    std::array<int, hotelLevel + 1> rents{};
    std::string name;
    /// Short enough for the board.
    std::string label;

    bool isDeed() const { return kind <= SquareKind::Utility; }
    bool drawsCard() const { return kind == SquareKind::Chance || kind == SquareKind::Chest; }
    int deck() const { return kind == SquareKind::Chest ? 1 : 0; }
    int loan() const { return price / 2; }
    /// A tenth of the loan, rounded up.
    int interest() const { return (loan() + 9) / 10; }
};

struct Group {
    std::string name;
    Deeds deeds = 0;
    /// Of a colour group, the last twice if there are only two, so that a loop over them has a fixed length.
    std::array<int, largestColour> streets{};
};

enum class Effect : std::uint8_t {
    Advance, ///< To the square `amount`.
    NextRailroad,
    NextUtility,
    Back,
    Jail,
    Release,
    Collect,
    Pay,
    CollectEach,
    PayEach,
    Repairs, ///< `amount` for each house.
};

struct Card {
    Effect effect = Effect::Collect;
    int amount = 0;
    int perHotel = 0;
    std::string text;
};

/// What is printed on the board and the cards.
struct Board {
    std::array<Square, squareCount> squares;
    std::array<Group, groupCount> groups;
    std::array<std::array<Card, deckSize>, deckCount> decks;
    Deeds deeds = 0;
    Deeds streets = 0;

    /// The list price of a set of deeds and release cards. A card is worth the fine that it saves.
    Totals<int, std::plus<>> priceOf;
    Totals<int, std::plus<>> interestOn;
    /// All the deeds of the groups that a set has any of.
    Totals<Deeds, std::bit_or<>> familiesOf;

    const Square& operator[](int square) const { return squares[square]; }

    /// The streets among `held` that make up whole colour groups.
    Deeds wholeGroupsIn(Deeds held) const { return streets & ~familiesOf(streets & ~held); }
};

/// The board in the assets, read once. Throws Error if they do not describe one.
const Board& standardBoard(cellcade::Resources& resources);

} // namespace monopoly
