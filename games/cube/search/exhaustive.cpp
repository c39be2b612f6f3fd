#include "cube/search/exhaustive.hpp"

#include "cube/search/tables.hpp"

namespace cube::search {
namespace {

/// Searches shorter than this end too soon to repay a look for symmetry.
constexpr int longSearch = 12;
/// A batch with this many turns left takes some milliseconds, which is a good pace for reports.
constexpr int reportingHeight = 12;
/// On a well-mixed cube, hardly a node gets this near the leaves.
constexpr int lowHeight = 7;
/// Enough that the next search would take about as long as building the place tables.
constexpr int manyLowNodes = 30'000;

/// The image of a set under one Symmetry::tilt.
constexpr TurnSet tilted(TurnSet turns) {
    constexpr TurnSet wrapping = turnsOf(Face::F) | turnsOf(Face::B);
    return (turns & ~wrapping) << 3 | (turns & wrapping) >> 6;
}

constexpr auto tiltsOf =
    tabulated([](Turn turn) { return std::array{turn, *Each(tilted(only(turn))), *Each(tilted(tilted(only(turn))))}; });

template <class Columns>
Exhaustive::Axes turned(const Space<Columns>& space, const Exhaustive::Axes& axes, Turn turn) {
    const std::array<Turn, 3>& tilts = tiltsOf(turn);
    return {space.turned(axes[0], tilts[0]), space.turned(axes[1], tilts[1]), space.turned(axes[2], tilts[2])};
}

/// Narrows each node's turns to those that the guide accepts on all three axes and, with Early::Find, expects to arrive
/// early on at least one.
void consult(const Guide& guide, const Batch<Exhaustive::Node>& batch, Exhaustive::Axes Exhaustive::Node::* axes,
             int turnsLeft, Early early, std::span<TurnSet> turns) {
    std::array<Question, batchSize> storage;
    const std::span questions = std::span(storage).first(turns.size());
    for (std::size_t node = 0; node < turns.size(); ++node) {
        questions[node] = {(batch.nodes[node].*axes)[0], turns[node], 0};
    }
    for (int axis = 0; axis < 3; ++axis) {
        guide.answer(questions, turnsLeft, early);
        // The third tilt brings the sets back upright.
        for (std::size_t node = 0; node < turns.size(); ++node) {
            Question& question = questions[node];
            question = {(batch.nodes[node].*axes)[(axis + 1) % 3], tilted(question.turns), tilted(question.early)};
        }
    }
    for (std::size_t node = 0; node < turns.size(); ++node) {
        turns[node] = questions[node].turns & (early == Early::Find ? questions[node].early : allTurns);
    }
}

} // namespace

Exhaustive::Exhaustive(const Cubies& cube, const Guide& guide, Quest& quest)
    : cube_(cube), guide_(guide), quest_(quest) {
    for (int axis = 0; axis < 3; ++axis) {
        const Cubies seen = Symmetry::tilt(axis)(cube);
        root_.cosets[axis] = cosetOf(seen);
        root_.places[axis] = placesOf(seen);
        quest.ruleOut(guide.distance(root_.cosets[axis]) - 1);
    }
}

void Exhaustive::searchNextLength() {
    const int length = quest_.shortest();
    if (length >= longSearch) {
        firstTurns_ = distinctTurns(cube_, Symmetry::count);
    }
    // A cube that mostly has its pieces in the wrong order, as many patterns do, looks nearly solved to the first
    // guide, which then lets the search run down to the leaves.
    if (!placeGuide_ && lowNodes_ > manyLowNodes && lowNodes_ > nodes_ / 20) {
        placeGuide_ = &quest_.resources().shared("place tables", [] { return PlaceTables(); }).guide();
    }
    Batch<Node> roots;
    roots.nodes[roots.size++] = root_;
    walk(*this, quest_, roots, length);
    if (!quest_.isOver()) {
        quest_.ruleOut(length);
    }
}

void Exhaustive::choose(const Batch<Node>& batch, int turnsLeft, std::span<TurnSet> turns) {
    if (!batch.parents) {
        turns[0] = firstTurns_;
    } else if (turnsLeft == reportingHeight && quest_.shortest() > reportingHeight + 2) {
        quest_.report(fractionBefore(batch));
    }
    nodes_ += batch.size;
    lowNodes_ += turnsLeft <= lowHeight ? batch.size : 0;

    if (placeGuide_) {
        consult(*placeGuide_, batch, &Node::places, turnsLeft, Early::Ignore, turns);
    }
    // The last turn of a solution stays within the subgroup of its own axis, so that one is reached a turn early.
    consult(guide_, batch, &Node::cosets, turnsLeft, turnsLeft > 1 ? Early::Find : Early::Ignore, turns);
}

Exhaustive::Node Exhaustive::child(const Node& node, Turn turn) const {
    return {turned(cosets_, node.cosets, turn), placeGuide_ ? turned(placeGuide_->space(), node.places, turn) : Axes{}};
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
