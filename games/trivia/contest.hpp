#pragma once

#include "trivia/quiz.hpp"

#include <cellcade/random.hpp>

namespace trivia {

inline constexpr int fewestTeams = 2;
inline constexpr int mostTeams = 6;

enum class Phase : std::uint8_t { Choosing, Wagering, Buzzing, Answering, Revealed, Over };

struct Response {
    int slot = 0;
    int team = 0;
    int stake = 0;
    bool right = false;
    std::string typed;

    void persist(cellcade::Archive& archive);
};

/// One playing of a board. Scores are summed from the responses, so a verdict can be changed after the fact.
struct Contest {
    Quiz quiz;
    std::vector<std::string> teams;
    Phase phase = Phase::Choosing;
    /// The slots that have been opened, the current one last.
    std::vector<int> opened;
    std::vector<Response> responses;
    /// The clue that its chooser answers alone, for a wager. It is drawn when the first is opened.
    int wagerSlot = 0;
    /// Who is wagering or answering.
    int team = 0;
    std::array<int, mostTeams> stakes{};
    /// Whether the current answer is on show.
    bool shown = false;

    bool begun() const { return !opened.empty() || phase == Phase::Over; }
    int teamCount() const { return static_cast<int>(teams.size()); }
    /// A clue must have been opened for these three.
    int slot() const { return opened.back(); }
    const Clue& clue() const { return quiz.clues[slot()]; }
    bool isFinal() const { return slot() == Quiz::finalSlot; }

    bool canOpen(int slot) const;
    /// The team that last answered rightly, or else the first.
    int chooser() const;
    /// The response of a team to the current clue, if it has made one.
    const Response* responseOf(int who) const;
    /// What a response adds. Nothing, if an earlier one to an ordinary clue was right after all.
    int gainOf(const Response& response) const;
    /// The final round counts only once it is revealed.
    int scoreOf(int who) const;
    int bestScore() const;
    int highestWager() const;

    // Each of these belongs to one phase, given first.

    /// Choosing, and `canOpen`.
    void open(int slot, cellcade::Random& random);
    /// Choosing: goes to the final round, or to the end if the board has none.
    void finish();
    /// Wagering. The amount is from 0 to `highestWager`.
    void wager(int amount);
    /// Buzzing, for a team that has not responded.
    void buzz(int who);
    /// Buzzing: nobody else will try.
    void pass();
    /// Answering.
    void respond(bool right, std::string typed = {});
    /// Revealed, for a team that has responded.
    void overrule(int who);
    /// Revealed.
    void proceed();

    void persist(cellcade::Archive& archive);
};

} // namespace trivia
