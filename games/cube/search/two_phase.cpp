#include "cube/search/two_phase.hpp"

namespace cube::search {
namespace {

/// Endings are tried blindly, and too few of them leave the subgroup any nearer than this.
constexpr int shortestOpeningWithEnding = 8;
/// No way out of the subgroup and back is shorter than R L U2 R' L'.
constexpr int shortestDetour = 5;
/// Searches shorter than this end too soon to repay a look for symmetry.
constexpr int symmetricSearch = 11;
/// Searches from this length on take long enough to deserve a word of progress.
constexpr int longSearch = 13;

/// The turns that may stand between `neighbour` and the middle. Any other could be counted as part of the middle, and
/// so belongs to a shorter search.
constexpr auto borderTurnsBeside = tabulated([](Turn neighbour) {
    const TurnSet commuting = quartersOf(neighbour) == 2 ? turnsOf(opposite(faceOf(neighbour))) : 0;
    return allTurns & ~subgroupTurns & ~commuting;
});

/// Adds a turn, merging it with an earlier turn of its face if nothing that matters lies between.
void append(Turns& turns, Turn turn) {
    const Face face = faceOf(turn);
    auto earlier = turns.rbegin();
    if (earlier != turns.rend() && faceOf(*earlier) == opposite(face)) {
        ++earlier;
    }
    if (earlier == turns.rend() || faceOf(*earlier) != face) {
        turns.push_back(turn);
    } else if (const int quarters = (quartersOf(*earlier) + quartersOf(turn)) % 4; quarters != 0) {
        *earlier = turnOf(face, quarters);
    } else {
        turns.erase(std::prev(earlier.base()));
    }
}

} // namespace

TwoPhase::TwoPhase(const Cubies& cube, const Tables& tables, Quest& quest)
    : guide_(tables.guide), quest_(quest), secondPhase_(tables, quest) {
    for (const bool inverted : {false, true}) {
        for (int tilts = 0; tilts < 3; ++tilts) {
            const Cubies seen = Symmetry::tilt(tilts)(inverted ? inverse(cube) : cube);
            if (std::ranges::find(views_, seen, &View::cube) == views_.end()) {
                views_.push_back({seen, tilts, inverted, guide_.distance(cosetOf(seen))});
            }
        }
    }
}

void TwoPhase::search(int outerLength) {
    if (outerLength >= longSearch) {
        quest_.report(-1);
    }
    if (outerLength == symmetricSearch) {
        for (View& view : views_) {
            view.outerTurns = distinctTurns(view.cube, Symmetry::uprightCount);
        }
    }
    // An ending longer than the opening is an opening of the inverse.
    const int longestEnding = std::clamp(outerLength - shortestOpeningWithEnding, 0, outerLength / 2);
    for (endingLength_ = 0; endingLength_ <= longestEnding; ++endingLength_) {
        openingLength_ = outerLength - endingLength_;
        for (const View& view : views_) {
            if (endingLength_ > 0 || view.distance <= openingLength_) {
                Start start{&view, {}};
                addRoots(view.cube, start, endingLength_);
            }
        }
        walkRoots();
    }
}

/// Completes the ending in every way, last turn first. `cube` has the turns chosen so far in front of it.
void TwoPhase::addRoots(const Cubies& cube, Start& start, int missing) {
    if (missing == 0) {
        starts_[roots_.size] = start;
        roots_.nodes[roots_.size++] = {cosetOf(cube), pack(cube.edges),
                                       static_cast<std::uint16_t>(rankOf<8>(pack(cube.corners)))};
        if (roots_.size == batchSize) {
            walkRoots();
        }
        return;
    }
    TurnSet turns = missing == 1 ? allTurns & ~subgroupTurns : allTurns;
    if (missing == endingLength_) {
        turns &= start.view->outerTurns;
    } else {
        const Turn next = start.ending[missing];
        turns &= turnsAfter(next) & (missing == 1 ? borderTurnsBeside(next) : allTurns);
    }
    for (const Turn turn : Each(turns)) {
        if (quest_.isOver()) {
            return;
        }
        start.ending[missing - 1] = turn;
        addRoots(turnEffects[static_cast<int>(turn)] * cube, start, missing - 1);
    }
}

void TwoPhase::walkRoots() {
    walk(*this, quest_, roots_, openingLength_);
    roots_.size = 0;
}

void TwoPhase::choose(const Batch<Node>& batch, int turnsLeft, std::span<TurnSet> turns) const {
    std::array<Question, batchSize> questions;
    for (int node = 0; node < batch.size; ++node) {
        const Coset coset = batch.nodes[node].coset;
        questions[node] = {coset, turnsLeft < shortestDetour && coset.isSolved() ? 0 : turns[node], 0};
        if (turnsLeft == 1 && batch.parents) {
            questions[node].turns &= borderTurnsBeside(batch.lastTurn[node]);
        } else if (!batch.parents && endingLength_ == 0) {
            questions[node].turns &= starts_[node].view->outerTurns;
        }
    }
    guide_.answer(std::span(questions).first(batch.size), turnsLeft, Early::Ignore);
    std::ranges::transform(std::span(questions).first(batch.size), turns.begin(), &Question::turns);
}

TwoPhase::Node TwoPhase::child(const Node& node, Turn turn) const {
    return {cosets_.turned(node.coset, turn), edgeShuffleOf(turn)(node.edges),
            static_cast<std::uint16_t>(coordinates_.cornerOrder.turned(node.corners, turn))};
}

void TwoPhase::arrive(const Batch<Node>& leaves) {
    const auto limit = [&] { return quest_.longest() - openingLength_ - endingLength_; };
    std::array<Arrangement, batchSize> cubes;
    for (int leaf = 0; leaf < leaves.size; ++leaf) {
        cubes[leaf] = Arrangement::of(leaves.nodes[leaf].corners, leaves.nodes[leaf].edges);
    }
    std::array<SecondPhase::Hopeful, batchSize> room;
    for (const SecondPhase::Hopeful& hopeful : secondPhase_.sift(std::span(cubes).first(leaves.size), limit(), room)) {
        const int leaf = static_cast<int>(hopeful.position);
        const TurnSet firstTurns = leaves.parents ? ~turnsOf(faceOf(leaves.lastTurn[leaf])) : allTurns;
        if (const std::optional<Turns> middle = secondPhase_.solve(cubes[leaf], firstTurns, limit())) {
            const auto [root, opening] = leaves.pathTo(leaf);
            quest_.offer(solutionOf(starts_[root], opening, *middle));
        }
        if (quest_.isOver()) {
            return;
        }
    }
}

Turns TwoPhase::solutionOf(const Start& start, const Turns& opening, const Turns& middle) const {
    const Symmetry& upright = Symmetry::numbered(Symmetry::tilt(start.view->tilts).inverse());
    const std::array<std::span<const Turn>, 3> parts{opening, middle, std::span(start.ending).first(endingLength_)};
    Turns turns;
    for (const std::span<const Turn> part : parts) {
        for (const Turn turn : part) {
            append(turns, upright(turn));
        }
    }
    return start.view->inverted ? inverse(turns) : turns;
}

} // namespace cube::search
