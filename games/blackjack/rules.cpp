#include "blackjack/rules.hpp"

namespace blackjack {

using cellcade::Archive;
using cellcade::Random;

Shoe::Shoe(int decks) {
    for (int card = 0; card < decks * 52; ++card) {
        cards_.push_back(card % 52);
    }
}

void Shoe::beginRound(int penetration) {
    if (std::exchange(ranOut_, false) || dealt_ * 100 >= std::ssize(cards_) * penetration) {
        dealt_ = 0;
    }
    discards_ = dealt_;
}

Card Shoe::draw(Random& random) {
    if (left() == 0) {
        // The discards come back, and the cards on the table stay out.
        std::ranges::rotate(cards_, cards_.begin() + discards_);
        dealt_ = discards_ > 0 ? dealt_ - discards_ : 0;
        discards_ = 0;
        ranOut_ = true;
    }
    std::swap(cards_[dealt_], cards_[dealt_ + random.below(left())]);
    return cards_[dealt_++];
}

Count Hand::count() const {
    int total = 0;
    bool ace = false;
    for (const Card card : cards) {
        total += valueOf(card);
        ace |= rankOf(card) == 1;
    }
    const bool soft = ace && total <= 11;
    return {soft ? total + 10 : total, soft};
}

Table::Table(const Rules& rules, std::int64_t bankroll) : rules_(rules), shoe_(rules.decks), bankroll_(bankroll) {}

void Table::deal(int bet, Random& random) {
    shoe_.beginRound(rules_.penetration);
    bankroll_ -= bet;
    handCount_ = 1;
    active_ = 0;
    insurance_ = 0;
    hands_[0].bet = bet;
    hands_[0].surrendered = false;
    hands_[0].cards = {shoe_.draw(random), shoe_.draw(random)};
    dealer_.cards = {shoe_.draw(random), shoe_.draw(random)};
    phase_ = Phase::Insurance;
    if (upCard() != 1 || !allows(Move::Insure)) {
        peek();
    }
}

void Table::peek() {
    phase_ = dealer_.isTwoCard21() || hand().isTwoCard21() ? Phase::Dealer : Phase::Playing;
}

bool Table::allows(Move move) const {
    if (phase_ != Phase::Playing) {
        return phase_ == Phase::Insurance &&
               (move == Move::Decline || (move == Move::Insure && bankroll_ >= hand().bet / 2));
    }
    const bool twoCards = hand().cards.size() == 2;
    const bool affordable = bankroll_ >= hand().bet;
    switch (move) {
    case Move::Hit:
        return !isSplitAce();
    case Move::Double: {
        const int lowest = rules_.doubling == Doubling::NineToEleven ? 9 : 10;
        return twoCards && affordable && !isSplitAce() && (handCount_ == 1 || rules_.doubleAfterSplit) &&
               (rules_.doubling == Doubling::AnyTwo || (hand().total() >= lowest && hand().total() <= 11));
    }
    case Move::Split:
        return hand().isPair() && affordable && handCount_ < rules_.mostHands && (!isSplitAce() || rules_.resplitAces);
    case Move::Surrender:
        return rules_.surrender && twoCards && handCount_ == 1;
    default:
        return move == Move::Stand;
    }
}

void Table::play(Move move, Random& random) {
    Hand& hand = hands_[active_];
    if (phase_ == Phase::Insurance) {
        insurance_ = move == Move::Insure ? hand.bet / 2 : 0;
        bankroll_ -= insurance_;
        peek();
        return;
    }
    if (move == Move::Double) {
        bankroll_ -= hand.bet;
        hand.bet *= 2;
    }
    if (move == Move::Hit || move == Move::Double) {
        hand.cards.push_back(shoe_.draw(random));
    } else if (move == Move::Split) {
        bankroll_ -= hand.bet;
        for (int later = handCount_++; later > active_ + 1; --later) {
            std::swap(hands_[later], hands_[later - 1]);
        }
        hands_[active_ + 1] = {{hand.cards.back()}, hand.bet};
        hand.cards.pop_back();
    }
    hand.surrendered = move == Move::Surrender;
    advance(move != Move::Hit && move != Move::Split, random);
}

/// Goes on to the first hand that has a choice to make, giving split hands their second card on the way.
void Table::advance(bool handIsOver, Random& random) {
    for (active_ += handIsOver ? 1 : 0; active_ < handCount_; ++active_) {
        if (hand().cards.size() == 1) {
            hands_[active_].cards.push_back(shoe_.draw(random));
        }
        if (hand().total() < 21 && (!isSplitAce() || allows(Move::Split))) {
            return;
        }
    }
    active_ = 0;
    phase_ = Phase::Dealer;
}

void Table::stepDealer(Random& random) {
    const bool contested = std::ranges::any_of(
        hands(), [&](const Hand& hand) { return hand.total() <= 21 && !hand.surrendered && !isNatural(hand); });
    const auto [total, soft] = dealer_.count();
    if (contested && (total < 17 || (total == 17 && soft && rules_.hitsSoft17))) {
        dealer_.cards.push_back(shoe_.draw(random));
        return;
    }
    bankroll_ += insurance_ + gain();
    for (const Hand& hand : hands()) {
        bankroll_ += hand.bet;
    }
    phase_ = Phase::Betting;
}

int Table::gainOf(const Hand& hand) const {
    if (hand.surrendered) {
        return -hand.bet / 2;
    }
    if (dealer_.isTwoCard21()) {
        return isNatural(hand) ? 0 : -hand.bet;
    }
    if (isNatural(hand)) {
        return rules_.sixToFive ? hand.bet * 6 / 5 : hand.bet * 3 / 2;
    }
    const int mine = hand.total();
    const int theirs = dealer_.total();
    if (mine > 21 || (theirs <= 21 && theirs > mine)) {
        return -hand.bet;
    }
    return mine == theirs ? 0 : hand.bet;
}

int Table::gain() const {
    int sum = dealer_.isTwoCard21() ? 2 * insurance_ : -insurance_;
    for (const Hand& hand : hands()) {
        sum += gainOf(hand);
    }
    return sum;
}

void Rules::persist(Archive& archive) {
    archive.field("decks", decks, 1, 8);
    archive.field("penetration", penetration, 0, 100);
    archive.field("hitsSoft17", hitsSoft17);
    archive.field("doubling", doubling, Doubling::AnyTwo, Doubling::TenOrEleven);
    archive.field("doubleAfterSplit", doubleAfterSplit);
    archive.field("mostHands", mostHands, 1, 4);
    archive.field("resplitAces", resplitAces);
    archive.field("surrender", surrender);
    archive.field("sixToFive", sixToFive);
}

void Shoe::persist(Archive& archive) {
    archive.field("cards", cards_, 0, 51);
    archive.require(!cards_.empty() && cards_.size() % 52 == 0, "a shoe holds whole decks");
    archive.field("dealt", dealt_, 0, cards_.size());
    archive.field("discards", discards_, 0, dealt_);
    archive.field("ranOut", ranOut_);
}

void Hand::persist(Archive& archive) {
    archive.field("cards", cards, 0, 51);
    archive.field("bet", bet, 0, 1'000'000);
    archive.field("surrendered", surrendered);
}

void Table::persist(Archive& archive) {
    archive.field("rules", rules_);
    archive.field("shoe", shoe_);
    archive.field("bankroll", bankroll_, 0, std::int64_t{1} << 50);
    archive.field("phase", phase_, Phase::Betting, Phase::Dealer);
    archive.field("dealer", dealer_);
    archive.field("hands", hands_);
    archive.field("handCount", handCount_, phase_ == Phase::Betting ? 0 : 1, hands_.size());
    archive.field("active", active_, 0, std::max(0, handCount_ - 1));
    archive.field("insurance", insurance_, 0, highestBet);
    archive.require(handCount_ == 0 || dealer_.cards.size() >= 2, "the dealer has two cards");
    archive.require(std::ranges::none_of(hands(), [](const Hand& hand) { return hand.cards.empty(); }),
                    "every hand has a card");
}

} // namespace blackjack
