#include "sudoku/techniques/trial.hpp"

#include <algorithm>
#include <bitset>
#include <functional>

namespace sudoku {

bool Trial::refutes(Candidate assumption, int deepest) {
    left_ = board_;
    placed_ = {};
    placed_[assumption.cell].add(assumption.digit);
    facts_.assign(1, {.candidate = assumption, .holds = true});
    followed_ = 0;
    lemmas_.clear();
    if (spread(deepest) || (rules_.nesting > 0 && findLemmas())) {
        return true;
    }
    if (followed_ == reach()) {
        std::ranges::transform(harmless_, placed_, harmless_.begin(), std::bit_or());
    }
    return false;
}

bool Trial::spread(int deepest) {
    for (; followed_ < reach() && facts_[followed_].depth <= deepest; ++followed_) {
        if (facts_[followed_].holds) {
            followPlacement(followed_);
        } else if (followRemoval(followed_)) {
            return true;
        }
    }
    return false;
}

bool Trial::findLemmas() {
    Trial inner(left_, {.cumulative = true, .nesting = rules_.nesting - 1});
    for (bool fell = true; fell;) {
        fell = false;
        for (const Candidate candidate : candidatesOf(left_, left_.emptyCells())) {
            const Digits open = left_.candidates(candidate.cell) - placed_[candidate.cell];
            if (open.has(candidate.digit) && inner.refutes(candidate)) {
                lemmas_.push_back(std::make_shared<Proof>(inner.proof()));
                remove(candidate, -1, static_cast<int>(lemmas_.size()) - 1);
                if (spread(std::numeric_limits<int>::max())) {
                    return true;
                }
                fell = true;
            }
        }
    }
    return false;
}

void Trial::followPlacement(int index) {
    const auto [cell, digit] = facts_[index].candidate;
    for (const int other : rules_.oneDigit ? Digits{} : left_.candidates(cell).without(digit)) {
        remove({cell, other}, index);
    }
    for (const int peer : peersOf[cell] & left_.places(digit)) {
        remove({peer, digit}, index);
    }
}

bool Trial::followRemoval(int index) {
    const auto [cell, digit] = facts_[index].candidate;
    const Board& known = rules_.cumulative ? left_ : board_;
    if (!rules_.oneDigit) {
        if (left_.candidates(cell).empty() && board_.candidates(cell).size() <= rules_.widest) {
            unmet_ = {.subject = cell};
            return true;
        }
        if (const Digits others = known.candidates(cell).without(digit); others.single()) {
            place({cell, others.first()}, index, {.subject = cell});
        }
    }
    const Cells places = known.places(digit).without(cell);
    // NOLINTNEXTLINE(readability-use-anyofallof): the loop also places digits
    for (const int house : {boxOf(cell), rowOf(cell), columnOf(cell)}) {
        if (left_.places(digit, house).empty() && board_.places(digit, house).size() <= rules_.widest) {
            unmet_ = {house, digit};
            return true;
        }
        if (const Cells others = places & cellsOf[house]; others.single()) {
            place({others.first(), digit}, index, {house, digit});
        }
    }
    return false;
}

void Trial::place(Candidate candidate, int cause, Need need) {
    if (!placed_[candidate.cell].has(candidate.digit)) {
        placed_[candidate.cell].add(candidate.digit);
        facts_.push_back({candidate, true, facts_[cause].depth + 1, cause, need});
    }
}

void Trial::remove(Candidate candidate, int cause, int lemma) {
    left_.remove(candidate);
    removals_[candidate.cell][candidate.digit - 1] = static_cast<std::int16_t>(reach());
    facts_.push_back({candidate, false, cause < 0 ? 0 : facts_[cause].depth + 1, cause, {}, lemma});
}

/// Visits the nine candidates that would meet the need on an empty board.
template <class Visit>
void Trial::forEachMeeting(Need need, Visit visit) const {
    if (need.house < 0) {
        for (const int digit : Digits::all()) {
            visit(Candidate{need.subject, digit});
        }
    } else {
        for (const int cell : cellsOf[need.house]) {
            visit(Candidate{cell, need.subject});
        }
    }
}

/// Visits the facts that the refutation rests on, last first, and the absences that it takes from the board.
template <class VisitFact, class VisitPremise>
void Trial::trace(VisitFact visitFact, VisitPremise visitPremise) const {
    std::bitset<2 * 729> needed;
    const auto relyOnAbsence = [&](Candidate candidate) {
        if (board_.candidates(candidate.cell).has(candidate.digit)) {
            needed[removalOf(candidate)] = true;
        } else {
            visitPremise(candidate);
        }
    };
    forEachMeeting(unmet_, relyOnAbsence);
    needed[0] = true;
    for (int index = reach() - 1; index >= 0; --index) {
        if (!needed[index]) {
            continue;
        }
        const Fact& fact = facts_[index];
        visitFact(fact);
        if (fact.lemma >= 0) {
            for (const int cell : board_.emptyCells()) {
                for (const int digit : lemmas_[fact.lemma]->premises[cell]) {
                    relyOnAbsence({cell, digit});
                }
            }
        } else if (!fact.holds) {
            needed[fact.cause] = true;
        } else if (index > 0) {
            forEachMeeting(fact.need, [&](Candidate rival) {
                if (rival != fact.candidate) {
                    relyOnAbsence(rival);
                }
            });
        }
    }
}

int Trial::size() const {
    int size = 0;
    if (rules_.cumulative) {
        trace([&](const Fact& fact) { size += 1 + (fact.lemma >= 0 ? lemmas_[fact.lemma]->size : 0); },
              [](Candidate /*premise*/) {});
    } else {
        forEachMeeting(unmet_, [&](Candidate end) {
            size += board_.candidates(end.cell).has(end.digit) ? facts_[removalOf(end)].depth + 1 : 0;
        });
    }
    return size;
}

Proof Trial::proof() const {
    Proof proof{.unmet = unmet_, .size = size()};
    trace(
        [&](const Fact& fact) {
            proof.links.push_back({fact.candidate, fact.holds, fact.lemma >= 0 ? lemmas_[fact.lemma] : nullptr});
        },
        [&](Candidate premise) { proof.premises[premise.cell].add(premise.digit); });
    std::ranges::reverse(proof.links);
    return proof;
}

std::vector<CandidateList> Trial::branches() const {
    std::vector<CandidateList> branches;
    forEachMeeting(unmet_, [&](Candidate end) {
        if (board_.candidates(end.cell).has(end.digit)) {
            CandidateList& branch = branches.emplace_back();
            for (int index = removalOf(end); index > 0; index = facts_[index].cause) {
                branch.push_back(facts_[index].candidate);
            }
            std::ranges::reverse(branch);
        }
    });
    return branches;
}

} // namespace sudoku
