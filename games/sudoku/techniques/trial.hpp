#pragma once

#include "sudoku/logic/step.hpp"

#include <limits>
#include <memory>

namespace sudoku {

/// What a solution cannot do without: some digit in one cell, or one digit somewhere in a house.
struct Need {
    /// -1 for a cell.
    int house = -1;
    /// The digit, or else the cell.
    int subject = 0;
};

/// How an assumption ends in a need that nothing meets.
struct Proof {
    struct Link {
        Candidate candidate;
        bool holds = false;
        /// For a candidate that fell to a trial within the trial.
        std::shared_ptr<const Proof> lemma;
    };

    /// The assumption, then whatever the end depends on, causes before effects.
    std::vector<Link> links;
    Need unmet;
    /// The number of links to follow, those of the lemmas included.
    int size = 0;
    /// By cell, the candidates that it counts on being gone already.
    std::array<Digits, 81> premises{};
};

/// The kinds of chain differ only in what a trial may deduce.
struct Rules {
    /// Looks at no digit but the assumed one.
    bool oneDigit = false;
    /// Removals add up to force a digit. Otherwise each must do so alone, out of a pair that is on the board.
    bool cumulative = false;
    /// The need that ends the trial may have had this many candidates at most.
    int widest = 9;
    /// How deep trials may go within this one when it runs dry.
    int nesting = 0;
};

/// Assumes one candidate at a time, and follows what it forces, breadth first so that proofs come out short.
class Trial {
public:
    /// `board` must outlive the trial.
    Trial(const Board& board, Rules rules) : board_(board), rules_(rules), left_(board) {}

    /// Whether the assumption fails within `deepest` links of itself.
    bool refutes(Candidate assumption, int deepest = std::numeric_limits<int>::max());

    /// Whether an earlier assumption placed this candidate and ran dry. It leads to no more than that one did, so there
    /// is no point in trying it.
    bool isHarmless(Candidate candidate) const { return harmless_[candidate.cell].has(candidate.digit); }

    /// How many facts the last assumption led to.
    int reach() const { return static_cast<int>(facts_.size()); }

    // These describe the last refutation.

    /// The same as Proof::size, and cheaper.
    int size() const;
    Proof proof() const;
    /// For each candidate of the unmet need, the links from the assumption to its removal. Not for cumulative rules,
    /// whose proofs are nets.
    std::vector<CandidateList> branches() const;

private:
    struct Fact {
        Candidate candidate;
        bool holds = false;
        int depth = 0;
        /// The fact that it followed from last, or -1 for the assumption and for a lemma.
        int cause = -1;
        /// If it holds, the need that only it could meet.
        Need need;
        int lemma = -1;
    };

    bool spread(int deepest);
    bool findLemmas();
    void followPlacement(int index);
    bool followRemoval(int index);
    void place(Candidate candidate, int cause, Need need);
    void remove(Candidate candidate, int cause, int lemma = -1);

    template <class Visit>
    void forEachMeeting(Need need, Visit visit) const;
    template <class VisitFact, class VisitPremise>
    void trace(VisitFact visitFact, VisitPremise visitPremise) const;
    int removalOf(Candidate candidate) const { return removals_[candidate.cell][candidate.digit - 1]; }

    const Board& board_;
    Rules rules_;
    /// The board without the candidates that have fallen.
    Board left_;
    std::array<Digits, 81> placed_{};
    std::array<Digits, 81> harmless_{};
    std::vector<Fact> facts_;
    int followed_ = 0;
    /// The fact that removed each fallen candidate.
    std::array<std::array<std::int16_t, 9>, 81> removals_{};
    std::vector<std::shared_ptr<const Proof>> lemmas_;
    Need unmet_;
};

} // namespace sudoku
