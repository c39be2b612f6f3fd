#include "cube/search/exhaustive.hpp"

namespace cube::search {
namespace {

/// Searches shorter than this end too soon to repay a look for symmetry.
constexpr int longSearch = 12;
/// A batch with this many turns left takes some milliseconds, which is a good pace for reports.
constexpr int reportingHeight = 12;

/// The image of a set under one Symmetry::tilt.
constexpr TurnSet tilted(TurnSet turns) {
    constexpr TurnSet wrapping = turnsOf(Face::F) | turnsOf(Face::B);
    return (turns & ~wrapping) << 3 | (turns & wrapping) >> 6;
}

constexpr auto tiltsOf =
    tabulated([](Turn turn) { return std::array{turn, *Each(tilted(only(turn))), *Each(tilted(tilted(only(turn))))}; });

/// A cube that is its own image has solutions that are images of each other, and one of each family is enough.
TurnSet distinctFirstTurns(const Cubies& cube) {
    TurnSet turns = allTurns;
    for (int number = 1; number < Symmetry::count; ++number) {
        const Symmetry& symmetry = Symmetry::numbered(number);
        if (symmetry(cube) == cube) {
            for (const Turn turn : Each(turns)) {
                turns &= symmetry(turn) < turn ? ~only(turn) : allTurns;
            }
        }
    }
    return turns;
}

} // namespace

Exhaustive::Exhaustive(const Cubies& cube, const Guide& guide, Quest& quest)
    : cube_(cube), guide_(guide), quest_(quest) {
    for (int axis = 0; axis < 3; ++axis) {
        root_[axis] = cosetOf(Symmetry::tilt(axis)(cube));
        quest.ruleOut(guide.distance(root_[axis]) - 1);
    }
}

void Exhaustive::searchNextLength() {
    const int length = quest_.shortest();
    if (length >= longSearch) {
        firstTurns_ = distinctFirstTurns(cube_);
    }
    Batch<Node> roots;
    roots.nodes[roots.size++] = root_;
    walk(*this, quest_, roots, length);
    if (!quest_.isOver()) {
        quest_.ruleOut(length);
    }
}

void Exhaustive::choose(const Batch<Node>& batch, int turnsLeft, std::span<TurnSet> turns) const {
    if (!batch.parents) {
        turns[0] = firstTurns_;
    } else if (turnsLeft == reportingHeight && quest_.shortest() > reportingHeight + 2) {
        quest_.report(fractionBefore(batch));
    }

    std::array<Question, batchSize> storage;
    const std::span questions = std::span(storage).first(batch.size);
    for (int node = 0; node < batch.size; ++node) {
        questions[node] = {batch.nodes[node][0], turns[node], 0};
    }
    for (int axis = 0; axis < 3; ++axis) {
        guide_.answer(questions, turnsLeft, Early::Find);
        // The third tilt brings the sets back upright.
        for (int node = 0; node < batch.size; ++node) {
            Question& question = questions[node];
            question = {batch.nodes[node][(axis + 1) % 3], tilted(question.turns), tilted(question.early)};
        }
    }
    // The last turn of a solution stays within the subgroup of its own axis, so that one is reached a turn early.
    for (int node = 0; node < batch.size; ++node) {
        turns[node] = questions[node].turns & (turnsLeft > 1 ? questions[node].early : allTurns);
    }
}

Exhaustive::Node Exhaustive::child(const Node& node, Turn turn) const {
    const std::array<Turn, 3>& tilts = tiltsOf(turn);
    return {coordinates_.turned(node[0], tilts[0]), coordinates_.turned(node[1], tilts[1]),
            coordinates_.turned(node[2], tilts[2])};
}

void Exhaustive::arrive(const Batch<Node>& leaves) {
    for (int leaf = 0; leaf < leaves.size && !quest_.isOver(); ++leaf) {
        Turns turns = leaves.pathTo(leaf).turns;
        if (cube_ * turns == Cubies{}) {
            quest_.offer(std::move(turns));
        }
    }
}

double Exhaustive::fractionBefore(const Batch<Node>& batch) const {
    double fraction = 0;
    double share = 1;
    TurnSet choices = firstTurns_;
    for (const Turn turn : batch.pathTo(0).turns) {
        share /= std::popcount(choices);
        fraction += share * std::popcount(choices & (only(turn) - 1));
        choices = turnsAfter(turn);
    }
    return fraction;
}

} // namespace cube::search
