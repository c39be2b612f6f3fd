#pragma once

#include "monopoly/rules/board.hpp"

#include <limits>

namespace cellcade {
class Archive;
}

namespace monopoly {

inline constexpr int fewestSeats = 2;
inline constexpr int mostSeats = 8;
/// In place of a seat: the bank, or no one.
inline constexpr int bank = -1;
/// As a creditor: each of the other players.
inline constexpr int everyone = -2;
/// More than any game can come to hold, and little enough for sums to fit an int.
inline constexpr int mostCash = 200'000'000;
inline constexpr int never = std::numeric_limits<int>::max();

/// An offer, in the words of the player who makes it.
struct Trade {
    int from = 0;
    int to = 0;
    /// Deeds and release cards.
    Deeds give = 0;
    Deeds take = 0;
    /// What `from` pays; negative if it is paid.
    int cash = 0;

    /// The same trade in the words of the other player.
    Trade reversed() const { return {.from = to, .to = from, .give = take, .take = give, .cash = -cash}; }
    /// What `to` gains at list prices.
    int premium(const Board& board) const { return cash + board.priceOf(give) - board.priceOf(take); }
    /// What the haggling is over: the first thing asked for, or else the first offered.
    int subject() const { return firstOf(take != 0 ? take : give); }

    void persist(cellcade::Archive& archive);
};

/// Anything that a player can do.
struct Move {
    enum class Kind : std::uint8_t {
        Roll,
        PayFine,
        UseCard,
        Accept,  ///< Buy the deed landed on, or agree to an offer.
        Decline, ///< Leave the deed, drop out of the auction, or refuse the offer.
        Bid,
        LastBid,
        Build,
        Sell,
        Mortgage,
        Lift,
        Offer,
        GoBankrupt,
        Wait, ///< Nothing for now. See Player.
    };

    Kind kind = Kind::Wait;
    int square = nowhere;
    int amount = 0;

    Trade trade;

    static Move roll() { return {.kind = Kind::Roll}; }
    static Move payFine() { return {.kind = Kind::PayFine}; }
    static Move useCard() { return {.kind = Kind::UseCard}; }
    static Move accept() { return {.kind = Kind::Accept}; }
    static Move decline() { return {.kind = Kind::Decline}; }
    static Move answer(bool yes) { return yes ? accept() : decline(); }
    /// Bids as little as it takes to lead, up to `limit`, which stays secret. A bid for a building names its site.
    static Move bid(int limit, int site = nowhere) { return {.kind = Kind::Bid, .square = site, .amount = limit}; }
    /// The same, and drops out if that is not enough.
    static Move lastBid(int limit, int site = nowhere) {
        return {.kind = Kind::LastBid, .square = site, .amount = limit};
    }
    static Move build(int street) { return {.kind = Kind::Build, .square = street}; }
    static Move sell(int street) { return {.kind = Kind::Sell, .square = street}; }
    static Move mortgage(int deed) { return {.kind = Kind::Mortgage, .square = deed}; }
    static Move lift(int deed) { return {.kind = Kind::Lift, .square = deed}; }
    static Move offer(const Trade& trade) { return {.kind = Kind::Offer, .trade = trade}; }
    static Move goBankrupt() { return {.kind = Kind::GoBankrupt}; }
    static Move waitFor(int cash) { return {.kind = Kind::Wait, .amount = cash}; }
};

} // namespace monopoly
