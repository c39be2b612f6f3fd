#pragma once

#include "monopoly/rules/move.hpp"

#include <optional>
#include <vector>

namespace monopoly {

/// Saves hold these as numbers, so new ones go at the end.
enum class Act : std::uint8_t {
    // `seat` pays `amount` to `other`.
    Rent,
    Tax,
    Fine,
    CardPayment,
    Interest,
    Buy,
    WinAuction,
    Build, ///< `detail` is the street's new level.
    Lift,
    HandOverCash,
    // The bank pays `amount` to `seat`.
    Salary,
    CardReward,
    Pot,
    Sell, ///< `detail` is the street's new level.
    Mortgage,
    // No money moves.
    Roll, ///< `detail` is the first die, and `amount` the total.
    RollForRent,
    Land, ///< `detail` is the number of steps.
    Draw, ///< `detail` is the card's place in its file.
    Jailed,
    StayInJail,
    Escape,
    UseCard,
    Decline,
    Auction, ///< `detail` is the Lot.
    Lead,    ///< `amount` is the price.
    Outbid,  ///< `other` still leads, at `amount`.
    DropOut,
    Unsold,
    Offer,
    Accept,
    Refuse,
    HandOverDeed,
    HandOverCard,
    Bankrupt,
    Win,
    Capped,
};

/// One line of the record of a game.
struct Entry {
    Act act = Act::Roll;
    int seat = 0;
    int other = bank;
    int square = nowhere;
    int amount = 0;
    int detail = 0;
    int round = 0;
    std::optional<Trade> trade;

    void persist(cellcade::Archive& archive);
};

using Journal = std::vector<Entry>;

} // namespace monopoly
