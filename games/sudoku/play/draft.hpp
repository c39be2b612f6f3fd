#pragma once

#include "sudoku/play/fields.hpp"

namespace sudoku {

/// What can be said about the givens typed so far.
struct Diagnosis {
    enum class Verdict : std::uint8_t { NoSolution, OneSolution, SeveralSolutions };

    Verdict verdict = Verdict::SeveralSolutions;
    Cells clashes;
    /// Where the slip most likely is. For a missing given, that is an empty cell.
    Cells suspects;
    std::string advice;
};

Diagnosis diagnose(const Puzzle& givens);

/// A puzzle that is being typed in, with its diagnosis kept up to date.
class Draft {
public:
    Draft() : Draft(Puzzle{}) {}
    explicit Draft(const Puzzle& givens) : givens_(givens), diagnosis_(diagnose(givens)) {}

    const Puzzle& givens() const { return givens_; }
    const Diagnosis& diagnosis() const { return diagnosis_; }

    void persist(cellcade::Archive& archive);

private:
    Puzzle givens_;
    Diagnosis diagnosis_;
};

} // namespace sudoku
