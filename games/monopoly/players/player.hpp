#pragma once

#include "monopoly/rules/table.hpp"

namespace monopoly {

/// What a player has to go on.
struct View {
    const Table& table;
    int seat;
    /// The only source of chance that keeps a game repeatable from its seed.
    cellcade::Random& coin;

    const Seat& me() const { return table.seats[seat]; }
    int cash() const { return me().cash; }
};

/// A computer player. It is asked one question at a time, and answers with one move; after a move that leaves the
/// question open, such as a mortgage, it is asked again. The rules check every answer, and one that is against them
/// ends the run with an error.
///
/// One object plays many games at once, on several threads, so it keeps nothing between calls: all that it may know,
/// past refusals included, is on the table.
class Player {
public:
    virtual ~Player() = default;

    /// Before each roll, whoever's it is, if it has somewhere to build or a mortgage to lift: build, sell, mortgage or
    /// lift. `Move::waitFor(cash)` ends the questions. They start again at a later roll when the player has that much
    /// cash, its holdings change, or buildings return to an empty bank. So 0 asks for the next roll, and `never` waits
    /// for a change.
    virtual Move improve(const View& view) const = 0;

    /// Before its own rolls, while it has offers left: make an offer, or raise cash for one. `Move::waitFor(cash)` is
    /// as above, and the change that ends it is in the owners of a sold-out colour group in which it has a street.
    virtual Move propose(const View& view) const = 0;

    /// In jail, before its roll: `payFine`, `useCard` or `roll`.
    virtual Move leaveJail(const View& view) const = 0;

    /// On landing on a deed that the bank has: `accept` or `decline`. It may sell or mortgage first.
    virtual Move purchase(const View& view, int deed) const = 0;

    /// In Table::auction, whenever it does not lead: `bid` or `decline`. It may sell or mortgage first for a deed.
    virtual Move bid(const View& view) const = 0;

    /// `trade` is put in this player's words: it would give `trade.give` and pay `trade.cash`.
    virtual bool agrees(const View& view, const Trade& trade) const = 0;

    /// While it owes more than its cash: sell, mortgage, make an offer or, if nothing would do, go bankrupt.
    virtual Move raiseCash(const View& view) const = 0;
};

/// A module and the game must agree on this. The first number rises when Player, or what it sees, changes.
inline constexpr std::uint64_t playerAbi = std::uint64_t{1} << 48 | sizeof(Board) << 24 | sizeof(Table);

} // namespace monopoly

/// Makes a shared library a player. `Type` derives from monopoly::Player, and has a default constructor.
#define MONOPOLY_PLAYER(Type)                                                                                          \
    extern "C" __attribute__((visibility("default"))) const monopoly::Player* monopolyPlayer(std::uint64_t abi) {      \
        static const Type player;                                                                                      \
        return abi == monopoly::playerAbi ? &player : nullptr;                                                         \
    }
