#include "blackjack/strategy.hpp"

#include <cellcade/batch.hpp>
#include <cellcade/text.hpp>

#include <cmath>

namespace blackjack {
namespace {

/// For four decks or more, where the dealer stands on soft 17 and the player may double any two cards, double after a
/// split, and surrender. A pair marked Ph is worth splitting only if it may then be doubled.
// clang-format off
constexpr std::array<std::string_view, Strategy::rows> chart{
//         2  3  4  5  6  7  8  9  10 A
    "4–7   H  H  H  H  H  H  H  H  H  H",
    "8     H  H  H  H  H  H  H  H  H  H",
    "9     H  Dh Dh Dh Dh H  H  H  H  H",
    "10    Dh Dh Dh Dh Dh Dh Dh Dh H  H",
    "11    Dh Dh Dh Dh Dh Dh Dh Dh Dh H",
    "12    H  H  S  S  S  H  H  H  H  H",
    "13    S  S  S  S  S  H  H  H  H  H",
    "14    S  S  S  S  S  H  H  H  H  H",
    "15    S  S  S  S  S  H  H  H  Rh H",
    "16    S  S  S  S  S  H  H  Rh Rh Rh",
    "17    S  S  S  S  S  S  S  S  S  S",
    "18+   S  S  S  S  S  S  S  S  S  S",
    "A,2   H  H  H  Dh Dh H  H  H  H  H",
    "A,3   H  H  H  Dh Dh H  H  H  H  H",
    "A,4   H  H  Dh Dh Dh H  H  H  H  H",
    "A,5   H  H  Dh Dh Dh H  H  H  H  H",
    "A,6   H  Dh Dh Dh Dh H  H  H  H  H",
    "A,7   S  Ds Ds Ds Ds S  S  H  H  H",
    "A,8   S  S  S  S  S  S  S  S  S  S",
    "A,9   S  S  S  S  S  S  S  S  S  S",
    "2,2   Ph Ph P  P  P  P  H  H  H  H",
    "3,3   Ph Ph P  P  P  P  H  H  H  H",
    "4,4   H  H  H  Ph Ph H  H  H  H  H",
    "5,5   Dh Dh Dh Dh Dh Dh Dh Dh H  H",
    "6,6   Ph P  P  P  P  H  H  H  H  H",
    "7,7   P  P  P  P  P  P  H  H  H  H",
    "8,8   P  P  P  P  P  P  P  P  P  P",
    "9,9   P  P  P  P  P  S  P  P  S  S",
    "10,10 S  S  S  S  S  S  S  S  S  S",
    "A,A   P  P  P  P  P  P  P  P  P  P"};
// clang-format on

/// Where other rules part from the chart, as words in threes: the hand, the up card and the entry.
std::vector<std::string_view> departures(const Rules& rules) {
    std::vector<std::string_view> lists;
    const auto when = [&](bool holds, std::string_view list) {
        if (holds) {
            lists.push_back(list);
        }
    };
    when(rules.hitsSoft17, "11 A Dh   A,7 2 Ds   A,8 6 Ds   15 A Rh   17 A Rs");
    when(rules.hitsSoft17 && (rules.decks > 2 || (rules.decks == 2 && !rules.doubleAfterSplit)), "8,8 A Rp");
    when(rules.decks <= 2, "9 2 Dh   11 A Dh   16 9 H   6,6 2 P   6,6 7 Ph   7,7 8 Ph");
    when(rules.decks <= 2 && rules.hitsSoft17, "A,3 4 Dh");
    when(rules.decks == 1, "8 5 Dh   8 6 Dh   15 10 H   A,2 4 Dh   A,3 4 Dh   A,6 2 Dh   A,7 2 S   A,8 6 Ds   "
                           "2,2 3 P   3,3 8 Ph   4,4 4 Ph   7,7 10 Rs");
    when(rules.decks == 1 && !rules.doubleAfterSplit, "4,4 5 Dh   4,4 6 Dh");
    when(rules.decks == 1, rules.hitsSoft17 ? "7,7 A Rh" : "A,7 A S");
    when(rules.decks == 1 && rules.hitsSoft17 && rules.doubleAfterSplit, "9,9 A P");
    return lists;
}

/// Without the moves that the rules never allow in this row.
std::string_view fitted(std::string_view entry, std::string_view row, const Rules& rules) {
    const bool tenOrEleven = row == "10" || row == "11" || row == "5,5";
    const bool doubles =
        rules.doubling == Doubling::AnyTwo || tenOrEleven || (row == "9" && rules.doubling == Doubling::NineToEleven);
    if (entry == "Ph") {
        return rules.doubleAfterSplit ? "P" : "H";
    }
    if ((entry[0] == 'D' && !doubles) || (entry[0] == 'R' && !rules.surrender)) {
        constexpr std::string_view letters = "HSP";
        return letters.substr(std::string_view("hsp").find(entry[1]), 1);
    }
    return entry;
}

/// Up cards and pairs both run from 2 to the ace.
int columnOf(int value) {
    return value == 1 ? 9 : value - 2;
}

} // namespace

Strategy::Strategy(const Rules& rules) {
    std::array<std::string_view, rows> names;
    for (int row = 0; row < rows; ++row) {
        const std::vector<std::string_view> words = cellcade::splitWords(chart[row]);
        names[row] = words.front();
        std::copy(words.begin() + 1, words.end(), entries_[row].begin());
    }
    for (const std::string_view list : departures(rules)) {
        const std::vector<std::string_view> words = cellcade::splitWords(list);
        for (std::size_t at = 0; at < words.size(); at += 3) {
            const int column = columnOf(cellcade::parseNumber<int>(words[at + 1]).value_or(1));
            entries_.at(std::ranges::find(names, words[at]) - names.begin())[column] = words[at + 2];
        }
    }
    for (int row = 0; row < rows; ++row) {
        for (std::string_view& entry : entries_[row]) {
            entry = fitted(entry, names[row], rules);
        }
    }
}

std::string_view Strategy::nameOf(int row) {
    return chart[row].substr(0, chart[row].find(' '));
}

Strategy::Place Strategy::placeOf(const Table& table) {
    const int column = columnOf(table.upCard());
    if (table.allows(Move::Split)) {
        return {firstPair + columnOf(valueOf(table.hand().cards.front())), column};
    }
    const auto [total, soft] = table.hand().count();
    if (soft && total == 12) {
        return {0, column}; // Two aces that cannot be split: no card can hurt them.
    }
    return {soft ? firstSoft + std::clamp(total - 13, 0, 7) : std::clamp(total - 7, 0, firstSoft - 1), column};
}

Move Strategy::advise(const Table& table) const {
    if (table.phase() == Phase::Insurance) {
        return Move::Decline;
    }
    for (const char letter : entry(placeOf(table))) {
        if (table.allows(moveOf(letter))) {
            return moveOf(letter);
        }
    }
    return Move::Stand;
}

Move moveOf(char letter) {
    constexpr std::string_view letters = "HhSsDdPpRr";
    return static_cast<Move>((std::ranges::find(letters, letter) - letters.begin()) / 2);
}

double Tally::edge() const {
    return static_cast<double>(-sum) / static_cast<double>(rounds) / chip;
}

double Tally::standardError() const {
    const auto count = static_cast<double>(rounds);
    const double variance = static_cast<double>(sumOfSquares) / count / (chip * chip) - edge() * edge();
    return std::sqrt(std::max(0.0, variance) / count);
}

void Tally::persist(cellcade::Archive& archive) {
    constexpr std::int64_t most = std::int64_t{1} << 60;
    archive.field("rounds", rounds, 1, most);
    archive.field("sum", sum, -most, most);
    archive.field("sumOfSquares", sumOfSquares, 0, most);
}

Tally Simulation::run(cellcade::Task& task) const {
    constexpr std::int64_t piece = 10'000;
    const Strategy strategy(rules);
    const auto playPiece = [&](std::int64_t first, std::int64_t end) {
        cellcade::Random random(seed, first);
        Table table(rules, piece * highestBet);
        Tally tally;
        for (; tally.rounds < end - first && (tally.rounds % 256 != 0 || !task.cancelled()); ++tally.rounds) {
            const std::int64_t before = table.bankroll();
            table.deal(chip, random);
            while (table.phase() != Phase::Betting) {
                table.phase() == Phase::Dealer ? table.stepDealer(random) : table.play(strategy.advise(table), random);
            }
            const std::int64_t gain = table.bankroll() - before;
            tally.sum += gain;
            tally.sumOfSquares += gain * gain;
        }
        return tally;
    };
    Tally all;
    cellcade::forEachPiece(task, rounds, piece, "playing basic strategy", playPiece, [&](const Tally& part) {
        all = {all.rounds + part.rounds, all.sum + part.sum, all.sumOfSquares + part.sumOfSquares};
    });
    return all;
}

void Simulation::persist(cellcade::Archive& archive) {
    archive.field("rules", rules);
    archive.field("rounds", rounds, 1, mostRounds);
    archive.field("seed", seed);
}

} // namespace blackjack
