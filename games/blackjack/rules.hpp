#pragma once

#include <cellcade/archive.hpp>
#include <cellcade/random.hpp>

#include <algorithm>
#include <span>
#include <vector>

namespace blackjack {

/// 0 to 51: thirteen ranks from the ace, in each of four suits.
using Card = std::uint8_t;

constexpr int rankOf(Card card) {
    return card % 13 + 1;
}
/// An ace is 1 here.
constexpr int valueOf(Card card) {
    return std::min(rankOf(card), 10);
}

/// Bets are multiples of this, so that every payout is a whole number.
inline constexpr int chip = 10;
inline constexpr int highestBet = 500;

enum class Doubling : std::uint8_t { AnyTwo, NineToEleven, TenOrEleven };

struct Rules {
    int decks = 6;
    /// The percentage of the shoe before the cut card. With 0, every round has a fresh shoe.
    int penetration = 75;
    bool hitsSoft17 = false;
    Doubling doubling = Doubling::AnyTwo;
    bool doubleAfterSplit = true;
    int mostHands = 4;
    bool resplitAces = false;
    bool surrender = true;
    bool sixToFive = false;

    void persist(cellcade::Archive& archive);
};

/// Each draw picks among the cards that are left, so neither memory nor a save holds the order to come.
class Shoe {
public:
    explicit Shoe(int decks = 1);

    /// Shuffles if the cut card has come out.
    void beginRound(int penetration);
    Card draw(cellcade::Random& random);
    int left() const { return static_cast<int>(cards_.size()) - dealt_; }
    bool justShuffled() const { return discards_ == 0; }

    void persist(cellcade::Archive& archive);

private:
    std::vector<Card> cards_;
    int dealt_ = 0;
    /// The first so many of the dealt cards are from earlier rounds.
    int discards_ = 0;
    bool ranOut_ = false;
};

struct Count {
    int total = 0;
    bool soft = false; ///< An ace counts as 11.
};

struct Hand {
    std::vector<Card> cards;
    int bet = 0;
    bool surrendered = false;

    Count count() const;
    int total() const { return count().total; }
    bool isPair() const { return cards.size() == 2 && valueOf(cards[0]) == valueOf(cards[1]); }
    bool isTwoCard21() const { return cards.size() == 2 && total() == 21; }

    void persist(cellcade::Archive& archive);
};

enum class Move : std::uint8_t { Hit, Stand, Double, Split, Surrender, Insure, Decline };
enum class Phase : std::uint8_t { Betting, Insurance, Playing, Dealer };

/// One player against the dealer, who checks for a natural before the player moves. The window and the simulation
/// both play here. The cards of a round stay until the next is dealt.
class Table {
public:
    explicit Table(const Rules& rules = {}, std::int64_t bankroll = 0);

    const Rules& rules() const { return rules_; }
    const Shoe& shoe() const { return shoe_; }
    Phase phase() const { return phase_; }
    /// What is not staked.
    std::int64_t bankroll() const { return bankroll_; }
    const Hand& dealer() const { return dealer_; }
    std::span<const Hand> hands() const { return std::span(hands_).first(handCount_); }
    /// The hand to be played.
    const Hand& hand() const { return hands_[active_]; }
    int upCard() const { return valueOf(dealer_.cards.front()); }
    int insurance() const { return insurance_; }
    bool isNatural(const Hand& hand) const { return handCount_ == 1 && hand.isTwoCard21(); }

    /// Only while betting, with a bet that the bankroll covers.
    void deal(int bet, cellcade::Random& random);
    bool allows(Move move) const;
    /// The move must be allowed.
    void play(Move move, cellcade::Random& random);
    /// In the dealer's phase: draws one card, or else settles the round.
    void stepDealer(cellcade::Random& random);

    /// What a hand of a settled round won, or less than 0 what it lost.
    int gainOf(const Hand& hand) const;
    /// The same for the whole round, insurance included.
    int gain() const;

    void persist(cellcade::Archive& archive);

private:
    void peek();
    void advance(bool handIsOver, cellcade::Random& random);
    bool isSplitAce() const { return handCount_ > 1 && valueOf(hand().cards.front()) == 1; }

    Rules rules_;
    Shoe shoe_;
    std::int64_t bankroll_;
    Phase phase_ = Phase::Betting;
    Hand dealer_;
    /// Reused from round to round, so that a simulation allocates nothing.
    std::array<Hand, 4> hands_;
    int handCount_ = 0;
    int active_ = 0;
    int insurance_ = 0;
};

} // namespace blackjack
