#include "sudoku/logic/names.hpp"
#include "sudoku/techniques/techniques.hpp"
#include "sudoku/techniques/trial.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace sudoku {
namespace {

/// The scale adds a tenth each time a chain's length passes 4, 6, 8, 12, 16, 24 and so on.
Rating lengthRating(int size) {
    Rating added = 0;
    for (int limit = 4; size - 2 > limit; ++added) {
        limit = added % 2 == 0 ? limit * 3 / 2 : limit * 4 / 3;
    }
    return added;
}

/// Leaves `trial` at the refutation with the smallest proof, if there is any.
bool refuteShortest(Trial& trial, const Board& board) {
    std::optional<Candidate> best;
    int smallest = std::numeric_limits<int>::max();
    for (const Candidate candidate : candidatesOf(board, board.emptyCells())) {
        // A proof has at least two branches, so one that runs deeper than this will hardly be smaller.
        if (!trial.isHarmless(candidate) && trial.refutes(candidate, smallest / 2 - 1)) {
            if (const int size = trial.size(); size < smallest) {
                best = candidate;
                smallest = size;
            }
        }
    }
    return best && trial.refutes(*best);
}

std::string describe(Need need) {
    return need.house < 0 ? "no digit for " + cellName(need.subject)
                          : fmt::format("no place for {} in {}", need.subject, houseName(need.house));
}

/// The digits that are forced, in order, with each lemma in brackets.
std::string describe(const Proof& proof) {
    std::string text;
    for (const Proof::Link& link : proof.links) {
        if (link.lemma) {
            text += fmt::format("{} ({}) -> ", notation(link.candidate, false), describe(*link.lemma));
        } else if (link.holds) {
            text += notation(link.candidate, true) + " -> ";
        }
    }
    return text + describe(proof.unmet);
}

void addLink(Step& step, Candidate candidate, bool holds) {
    (holds ? step.pattern : step.contrast).push_back(candidate);
    if (holds) {
        step.cells.add(candidate.cell);
    }
}

Step stepFor(const Proof& proof) {
    const Candidate assumption = proof.links.front().candidate;
    Step step{.removals = {assumption},
              .houses = {boxOf(assumption.cell)},
              .sentence = fmt::format("If {0} were {1}, the digits that it forces would leave {2}, so it is not {1}.",
                                      cellName(assumption.cell), assumption.digit, describe(proof.unmet)),
              .proof = describe(proof),
              .rating = lengthRating(proof.size)};
    for (const Proof::Link& link : proof.links) {
        addLink(step, link.candidate, link.holds);
    }
    return step;
}

Found findContradiction(const Board& board, Rules rules) {
    Trial trial(board, rules);
    return refuteShortest(trial, board) ? Found(stepFor(trial.proof())) : std::nullopt;
}

bool excludes(Candidate one, Candidate other) {
    return one.digit == other.digit ? peersOf[one.cell].has(other.cell) : one.cell == other.cell;
}

} // namespace

Found findAlternatingChain(const Board& board) {
    Trial trial(board, {.widest = 2});
    if (!refuteShortest(trial, board)) {
        return std::nullopt;
    }
    // The two branches end in a pair of which one is true. Read backwards, the second carries on from the first.
    const std::vector<CandidateList> branches = trial.branches();
    CandidateList chain = branches.front();
    chain.insert(chain.end(), branches.back().rbegin(), branches.back().rend());
    const Candidate start = chain.front();
    const Candidate end = chain.back();

    Step step{.houses = {boxOf(start.cell), boxOf(end.cell)}, .rating = lengthRating(trial.size())};
    for (int index = 0; index < std::ssize(chain); ++index) {
        addLink(step, chain[index], index % 2 == 1);
        step.cells.add(chain[index].cell);
        step.proof += (index == 0 ? "" : " -> ") + notation(chain[index], index % 2 == 1);
    }
    step.removals = candidatesOf(board, board.emptyCells());
    std::erase_if(step.removals, [&](Candidate each) { return !excludes(each, start) || !excludes(each, end); });

    std::string effects;
    for (const auto [cell, digit] : step.removals) {
        effects += fmt::format("{}{} is not {}", effects.empty() ? "" : " and ", cellName(cell), digit);
    }
    step.sentence = fmt::format("If {} is not {} the chain makes {} hold {}, and either way {}.", cellName(start.cell),
                                start.digit, cellName(end.cell), end.digit, effects);
    return step;
}

Found findNishio(const Board& board) {
    return findContradiction(board, {.oneDigit = true, .cumulative = true});
}

Found findForcingChains(const Board& board) {
    return findContradiction(board, {});
}

Found findDynamicChain(const Board& board) {
    return findContradiction(board, {.cumulative = true});
}

Found findNestedChain(const Board& board, const Cancelled& cancelled) {
    // Nested trials are too slow to run them all. Those that go furthest unaided tend to need the fewest lemmas.
    constexpr int proofsToCompare = 4;
    Trial plain(board, {.cumulative = true});
    std::vector<std::pair<int, Candidate>> byReach;
    for (const Candidate candidate : candidatesOf(board, board.emptyCells())) {
        plain.refutes(candidate);
        byReach.emplace_back(plain.reach(), candidate);
    }
    std::ranges::sort(byReach, {},
                      [](const auto& each) { return std::tuple(-each.first, each.second.cell, each.second.digit); });

    for (int nesting = 1; nesting <= board.emptyCells().size(); ++nesting) {
        Trial trial(board, {.cumulative = true, .nesting = nesting});
        std::vector<Proof> proofs;
        for (const auto& [reach, candidate] : byReach) {
            if (cancelled && cancelled()) {
                return std::nullopt;
            }
            if (!trial.isHarmless(candidate) && trial.refutes(candidate)) {
                proofs.push_back(trial.proof());
            }
            if (proofs.size() == proofsToCompare) {
                break;
            }
        }
        if (!proofs.empty()) {
            Step step = stepFor(std::ranges::min(proofs, {}, &Proof::size));
            step.rating += 5 * (nesting - 1);
            return step;
        }
    }
    return std::nullopt;
}

} // namespace sudoku
