#include "cube/search/exhaustive.hpp"

#include "cube/search/tables.hpp"
#include "cube/search/walk.hpp"

#include <cellcade/batch.hpp>

namespace cube::search {
namespace {

/// Searches shorter than this end too soon to repay a look for symmetry.
constexpr int symmetricSearch = 12;
/// A branch of this height takes some milliseconds, which suits both threads and a progress bar.
constexpr int branchHeight = 14;
constexpr int longestStem = 4;
/// On a well-mixed cube, hardly a node gets this near the leaves.
constexpr int lowHeight = 7;
/// Enough that the next search would take about as long as building the place tables.
constexpr int manyLowNodes = 30'000;

/// One pair for each Symmetry::tilt of the cube.
using Axes = std::array<Pair, 3>;

struct Node {
    Axes cosets;
    /// Kept up only while the place guide is in use.
    Axes places;
};

Node nodeOf(const Cubies& cube) {
    Node node{};
    for (int axis = 0; axis < 3; ++axis) {
        const Cubies seen = Symmetry::tilt(axis)(cube);
        node.cosets[axis] = cosetOf(seen);
        node.places[axis] = placesOf(seen);
    }
    return node;
}

/// The image of a set under one Symmetry::tilt.
constexpr TurnSet tilted(TurnSet turns) {
    constexpr TurnSet wrapping = turnsOf(Face::F) | turnsOf(Face::B);
    return (turns & ~wrapping) << 3 | (turns & wrapping) >> 6;
}

constexpr auto tiltsOf =
    tabulated([](Turn turn) { return std::array{turn, *Each(tilted(only(turn))), *Each(tilted(tilted(only(turn))))}; });

template <class Columns>
Axes turned(const Space<Columns>& space, const Axes& axes, Turn turn) {
    const std::array<Turn, 3>& tilts = tiltsOf(turn);
    return {space.turned(axes[0], tilts[0]), space.turned(axes[1], tilts[1]), space.turned(axes[2], tilts[2])};
}

/// Narrows each node's turns to those that the guide accepts on all three axes and, with Early::Find, expects to arrive
/// early on at least one.
void consult(const Guide& guide, const Batch<Node>& batch, Axes Node::* axes, int turnsLeft, Early early,
             std::span<TurnSet> turns) {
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

/// Every way to begin a solution with `length` turns, in order.
std::vector<Turns> stemsOf(int length, TurnSet firstTurns) {
    std::vector<Turns> stems(1);
    for (int step = 0; step < length; ++step) {
        for (const Turns& stem : std::exchange(stems, {})) {
            for (const Turn turn : Each(stem.empty() ? firstTurns : turnsAfter(stem.back()))) {
                stems.emplace_back(stem).push_back(turn);
            }
        }
    }
    return stems;
}

} // namespace

/// The sequences that begin with one stem, as a tree for `walk`.
class Exhaustive::Branch {
public:
    Branch(const Exhaustive& whole, const Turns& stem, Quest& quest) : whole_(whole), stem_(stem), quest_(quest) {}

    NodeCounts search() {
        Batch<Node> roots;
        roots.nodes[roots.size++] = nodeOf(whole_.cube_ * stem_);
        walk(*this, quest_, roots, quest_.shortest() - static_cast<int>(stem_.size()));
        return counts_;
    }

    void choose(const Batch<Node>& batch, int turnsLeft, std::span<TurnSet> turns) {
        if (!batch.parents) {
            turns[0] = stem_.empty() ? whole_.firstTurns_ : turnsAfter(stem_.back());
        }
        counts_.all += batch.size;
        counts_.low += turnsLeft <= lowHeight ? batch.size : 0;
        if (whole_.placeGuide_) {
            consult(*whole_.placeGuide_, batch, &Node::places, turnsLeft, Early::Ignore, turns);
        }
        // The last turn of a solution stays within the subgroup of its own axis, so that one is reached a turn early.
        consult(whole_.guide_, batch, &Node::cosets, turnsLeft, turnsLeft > 1 ? Early::Find : Early::Ignore, turns);
    }

    Node child(const Node& node, Turn turn) const {
        return {turned(cosets_, node.cosets, turn),
                whole_.placeGuide_ ? turned(whole_.placeGuide_->space(), node.places, turn) : Axes{}};
    }

    void arrive(const Batch<Node>& leaves) {
        for (int leaf = 0; leaf < leaves.size && !quest_.isOver(); ++leaf) {
            Turns turns = leaves.pathTo(leaf).turns;
            turns.insert(turns.begin(), stem_.begin(), stem_.end());
            if (whole_.cube_ * turns == Cubies{}) {
                quest_.offer(std::move(turns));
            }
        }
    }

private:
    Space<FlipSlice> cosets_ = cosetSpace();
    const Exhaustive& whole_;
    const Turns& stem_;
    Quest& quest_;
    NodeCounts counts_;
};

Exhaustive::Exhaustive(const Cubies& cube, const Guide& guide, Quest& quest)
    : cube_(cube), guide_(guide), quest_(quest) {
    for (const Coset coset : nodeOf(cube).cosets) {
        quest.ruleOut(guide.distance(coset) - 1);
    }
}

void Exhaustive::searchNextLength() {
    const int length = quest_.shortest();
    if (length >= symmetricSearch) {
        firstTurns_ = distinctTurns(cube_, Symmetry::count);
    }
    // A cube that mostly has its pieces in the wrong order, as many patterns do, looks nearly solved to the first
    // guide, which then lets the search run down to the leaves.
    if (placeGuide_ == nullptr && counts_.low > std::max<std::int64_t>(manyLowNodes, counts_.all / 20)) {
        placeGuide_ = &quest_.task().resources().shared("place tables", [] { return PlaceTables(); }).guide();
    }
    if (length <= branchHeight) {
        counts_ = Branch(*this, {}, quest_).search();
    } else {
        searchBranches(stemsOf(std::min(length - branchHeight, longestStem), firstTurns_));
    }
    if (!quest_.isOver()) {
        quest_.ruleOut(length);
    }
}

void Exhaustive::searchBranches(const std::vector<Turns>& stems) {
    const Quest start = quest_;
    std::atomic<bool> over = false;
    std::size_t begun = 0;
    std::size_t ended = 0;
    counts_ = {};
    // Results are taken in order, so that the same solution wins on any number of threads.
    cellcade::pipeline(
        quest_.task(), [&] { return begun < stems.size() && !over ? std::optional(begun++) : std::nullopt; },
        [&](std::size_t stem) {
            Quest part = start;
            const NodeCounts counts = over ? NodeCounts{} : Branch(*this, stems[stem], part).search();
            return std::pair(std::move(part), counts);
        },
        [&](const std::pair<Quest, NodeCounts>& result) {
            if (!over) {
                quest_.report(static_cast<double>(++ended) / static_cast<double>(stems.size()));
                counts_.all += result.second.all;
                counts_.low += result.second.low;
                quest_ = result.first;
                over = quest_.isOver();
            }
        });
    if (!over && ended < stems.size()) {
        quest_.abandon();
    }
}

} // namespace cube::search
