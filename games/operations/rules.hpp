#pragma once

#include <cellcade/archive.hpp>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace operations {

/// In hundredths, so that the number on show is exactly the number in play.
using Number = std::int64_t;
inline constexpr Number one = 100;

/// "1,296", "−3" or "2.5".
std::string toText(Number number);
/// Reads what `toText` writes, and also a hyphen or a decimal comma. Throws Error for anything else.
Number fromText(std::string_view text);

enum class Token : std::uint8_t { Add, Subtract, Multiply, Divide, Power, Root };
inline constexpr std::array<std::string_view, 6> signs{"+", "−", "×", "÷", "^", "√"};

/// A set of tokens, one bit for each.
using Tokens = unsigned;
constexpr Tokens only(Token token) {
    return 1U << static_cast<unsigned>(token);
}

enum class Goal : std::uint8_t { Highest, Lowest, LowestNotBelowZero };

struct Rules {
    /// What going below zero counts as in an expected value, where that puts a player out.
    static constexpr double outValue = 50;

    Goal goal = Goal::Highest;
    bool decimals = false;
    bool powers = false;

    int tokenCount() const { return powers ? 6 : 4; }
    Tokens allTokens() const { return (1U << tokenCount()) - 1; }
    bool isOut(Number number) const { return goal == Goal::LowestNotBelowZero && number < 0; }
    bool prefers(double first, double second) const { return goal == Goal::Highest ? first > second : first < second; }
    /// Fractions are dropped towards zero, or rounded to hundredths. A root keeps the sign of its number.
    Number apply(Number number, Token token, int roll) const;
};

/// For each token in hand, the expected final number if it is spent on this roll and the rest are played perfectly.
using Outlook = std::array<std::optional<double>, signs.size()>;
Outlook outlook(const Rules& rules, Number number, Tokens hand, int roll);
/// The outlook must have a token.
Token bestToken(const Rules& rules, const Outlook& values);

struct Turn {
    Token token = Token::Add;
    int roll = 1;

    void persist(cellcade::Archive& archive);
};

struct Seat {
    std::string name;
    int age = 0; ///< 0 if it is not known.
    bool computer = false;
    int start = 1;
    std::vector<Turn> turns;

    void persist(cellcade::Archive& archive);
};

inline constexpr int mostSeats = 6;

/// Reads "Ann 9, Ben 7, Computer": names, each perhaps with an age. Throws Error unless there are one to six.
std::vector<Seat> parseSeats(std::string_view list);
/// One entry of such a list.
std::string entryOf(const Seat& seat);

/// The score card, from which all else follows.
struct Match {
    Rules rules;
    std::vector<Seat> seats;

    /// After the first `turns` of its turns, or after all.
    Number numberOf(const Seat& seat, std::size_t turns = signs.size()) const;
    Tokens handOf(const Seat& seat) const;
    /// The lowest starting number, then the youngest. Unless all of those tied have ages, the list goes youngest first.
    int starter() const;
    /// None once the match is over.
    std::optional<int> mover() const;
    /// Whether the seat has the best number, or shares it, and is not out.
    bool leads(const Seat& seat) const;

    void persist(cellcade::Archive& archive);
};

} // namespace operations
