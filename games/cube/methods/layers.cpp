#include "cube/methods/layers.hpp"

#include "cube/methods/cross.hpp"
#include "cube/text/notation.hpp"

#include <algorithm>
#include <map>
#include <memory>

// The method leaves choices open, such as which piece to take next. A beam of the shortest attempts so far goes through
// the stages together, and the choices of the best one make the answer.

namespace cube {
namespace {

constexpr std::size_t beamWidth = 16;

/// What a person does in one go: take hold, line pieces up, and make an algorithm.
struct Action {
    Steps steps;
    Shuffle effect;
    /// Rotations only break ties, because they do not count as turns.
    int cost = 0;

    explicit Action(Steps made) : steps(std::move(made)), effect(movesOf(steps)) {
        for (const Step& step : steps) {
            cost += step.move.isRotation() ? 1 : 4;
        }
    }
};

/// A stage that is done with algorithms.
struct Lesson {
    /// Sets of stickers to match to their centres, one set after another in any order.
    std::vector<StickerSet> goals;
    std::vector<Action> actions;

    /// `free` is the face that may be turned to line pieces up.
    Lesson(Stage stage, Face free, std::vector<StickerSet> sets) : goals(std::move(sets)) {
        // The sides of the last layer do not matter until its pieces are put in their places.
        const int lineUps =
            stage == Stage::TopCorners || stage == Stage::MiddleEdges || stage == Stage::LastCorners ? 4 : 1;
        for (int lineUp = 0; lineUp < lineUps; ++lineUp) {
            for (int spin = 0; spin < 4; ++spin) {
                Steps opening;
                if (spin > 0) {
                    opening.push_back({Move{Face::U, Grip::Whole}.by(spin), stage});
                }
                if (lineUp > 0) {
                    opening.push_back({Move{free}.by(lineUp), stage});
                }
                if (spin == 0 && lineUp > 0 && stage == Stage::LastCorners) {
                    actions.emplace_back(opening);
                }
                addAlgorithms(stage, opening);
            }
        }
    }

    void addAlgorithms(Stage stage, const Steps& opening) {
        for (int index = 0; index < std::ssize(algorithms()); ++index) {
            if (algorithms()[index].stage == stage) {
                Steps steps = opening;
                for (const Move move : parseMoves(algorithms()[index].moves)) {
                    steps.push_back({move, stage, index});
                }
                actions.emplace_back(std::move(steps));
            }
        }
    }
};

/// The places of one kind in the layer at height `y`.
std::vector<StickerSet> piecesAt(int y, const auto& places) {
    std::vector<StickerSet> sets;
    for (const auto& place : places) {
        if (positionOf(place[0]).y == y) {
            sets.push_back(setOf(place));
        }
    }
    return sets;
}

StickerSet topLayer(const auto& places) {
    StickerSet all = 0;
    for (const StickerSet set : piecesAt(1, places)) {
        all |= set;
    }
    return all;
}

/// Each algorithm leaves the earlier stages as they were, so a lesson need watch only its own goals.
struct Course {
    std::vector<StickerSet> cross = piecesAt(1, edgeStickers);
    std::array<Lesson, 2> firstLayers{{{Stage::TopCorners, Face::D, piecesAt(1, cornerStickers)},
                                       {Stage::MiddleEdges, Face::D, piecesAt(0, edgeStickers)}}};
    Action turnOver{{{Move{Face::F, Grip::Whole, 2}, Stage::TurnOver}}};
    std::array<Lesson, 4> lastLayer{{{Stage::LastCross, Face::U, {topLayer(edgeStickers) & setOf(Face::U)}},
                                     {Stage::LastFace, Face::U, {setOf(Face::U)}},
                                     {Stage::LastCorners, Face::U, {topLayer(cornerStickers)}},
                                     {Stage::LastEdges, Face::U, {topLayer(edgeStickers)}}}};
};

int goalsMet(const Stickers& cube, const std::vector<StickerSet>& goals) {
    const StickerSet matching = cube.matching();
    return static_cast<int>(std::ranges::count_if(goals, [&](StickerSet goal) { return (goal & ~matching) == 0; }));
}

/// A cube part of the way to solved. Attempts share the history that they have in common.
struct Attempt {
    Stickers cube;
    int cost = 0;
    std::shared_ptr<const Attempt> previous;
    std::shared_ptr<const Action> action;
    /// The goals of a stage that goes piece by piece, if `action` met one.
    const std::vector<StickerSet>* met = nullptr;
};

using Beam = std::vector<std::shared_ptr<const Attempt>>;

Attempt follow(const std::shared_ptr<const Attempt>& from, std::shared_ptr<const Action> action) {
    return {from->cube.after(action->effect), from->cost + action->cost, from, std::move(action)};
}

/// A pointer to an action of the course, which outlives every attempt.
std::shared_ptr<const Action> borrow(const Action& action) {
    return {std::shared_ptr<void>(), &action};
}

/// Adds to `found` the ways to meet more of the lesson's goals in the fewest actions.
void tryActions(const Lesson& lesson, const std::shared_ptr<const Attempt>& start, Beam& found) {
    const int before = goalsMet(start->cube, lesson.goals);
    const std::size_t known = found.size();
    for (Beam level{start}; found.size() == known;) {
        std::vector<Attempt> failed;
        for (const auto& from : level) {
            for (const Action& action : lesson.actions) {
                const Stickers cube = from->cube.after(action.effect);
                if (goalsMet(cube, lesson.goals) > before) {
                    Attempt attempt = follow(from, borrow(action));
                    attempt.met = lesson.goals.size() > 1 ? &lesson.goals : nullptr;
                    found.push_back(std::make_shared<Attempt>(std::move(attempt)));
                } else if (found.size() == known) {
                    failed.push_back(follow(from, borrow(action)));
                }
            }
        }
        level.clear();
        for (std::size_t index = 0; index < failed.size() && found.size() == known; ++index) {
            level.push_back(std::make_shared<Attempt>(std::move(failed[index])));
        }
    }
}

void tryCrossEdges(const std::vector<StickerSet>& cross, const std::shared_ptr<const Attempt>& start, Beam& found) {
    for (const Edge edge : {Edge::UF, Edge::UR, Edge::UB, Edge::UL}) {
        Steps steps;
        for (const Move move : bringTopEdgeHome(start->cube, edge)) {
            steps.push_back({move, Stage::TopCross});
        }
        if (!steps.empty()) {
            Attempt attempt = follow(start, std::make_shared<Action>(std::move(steps)));
            attempt.met = &cross;
            found.push_back(std::make_shared<Attempt>(std::move(attempt)));
        }
    }
}

/// Keeps the cheapest attempts, and only one for each cube.
void narrow(Beam& beam) {
    // Equals keep their order, so that the answer is the same with any standard library.
    std::multimap<int, std::shared_ptr<const Attempt>> byCost;
    for (const auto& attempt : beam) {
        byCost.emplace(attempt->cost, attempt);
    }
    Beam kept;
    for (const auto& [cost, attempt] : byCost) {
        if (kept.size() < beamWidth && std::ranges::find(kept, attempt->cube, &Attempt::cube) == kept.end()) {
            kept.push_back(attempt);
        }
    }
    beam = std::move(kept);
}

/// Takes every attempt through a stage. `extend(attempt, found)` adds ways to meet one more of the goals.
template <class Extend>
void complete(Beam& beam, const std::vector<StickerSet>& goals, Extend extend) {
    for (int wanted = 1; wanted <= std::ssize(goals); ++wanted) {
        Beam next;
        for (const auto& attempt : beam) {
            if (goalsMet(attempt->cube, goals) >= wanted) {
                next.push_back(attempt);
            } else {
                extend(attempt, next);
            }
        }
        narrow(next);
        beam = std::move(next);
    }
}

void complete(Beam& beam, std::span<const Lesson> lessons) {
    for (const Lesson& lesson : lessons) {
        complete(beam, lesson.goals, [&](const auto& attempt, Beam& found) { tryActions(lesson, attempt, found); });
    }
}

/// The colours of a piece that the attempt's last action brought home.
std::vector<Colour> pieceBroughtHome(const Attempt& attempt) {
    Stickers before = attempt.previous->cube;
    for (const Step& step : attempt.action->steps) {
        before = step.move.isRotation() ? before.after(step.move) : before;
    }
    const StickerSet now = attempt.cube.matching();
    std::vector<Colour> colours;
    for (const std::span<const int> place : pieceStickers) {
        const StickerSet set = setOf(place);
        if (std::ranges::count(*attempt.met, set) > 0 && (set & ~now) == 0 && (set & ~before.matching()) != 0) {
            colours.clear();
            std::ranges::transform(place, std::back_inserter(colours), [&](int at) { return attempt.cube[at]; });
        }
    }
    return colours;
}

Steps stepsOf(const Attempt& last) {
    Steps steps;
    std::vector<Colour> piece;
    for (const Attempt* attempt = &last; attempt->previous; attempt = attempt->previous.get()) {
        piece = attempt->met ? pieceBroughtHome(*attempt) : piece;
        const auto added = steps.insert(steps.begin(), attempt->action->steps.begin(), attempt->action->steps.end());
        for (Step& step : std::span(added, attempt->action->steps.size())) {
            step.piece = piece;
        }
    }
    return steps;
}

/// One edge of the cross may end on the face that the next begins with. Algorithms stay whole, to be learnt.
Steps joinedUp(const Steps& steps) {
    Steps joined;
    for (Step step : steps) {
        int quarters = step.move.quarters;
        if (step.stage == Stage::TopCross && !joined.empty() && joined.back().move.face == step.move.face) {
            quarters = (quarters + joined.back().move.quarters) % 4;
            joined.pop_back();
        }
        if (quarters != 0) {
            step.move = step.move.by(quarters);
            joined.push_back(std::move(step));
        }
    }
    return joined;
}

} // namespace

Steps solveByLayers(const Stickers& cube) {
    static const Course course;
    Beam beam{std::make_shared<Attempt>(Attempt{cube})};
    complete(beam, course.cross, [](const auto& attempt, Beam& found) { tryCrossEdges(course.cross, attempt, found); });
    complete(beam, course.firstLayers);
    for (auto& attempt : beam) {
        if (!attempt->cube.isSolved()) {
            attempt = std::make_shared<Attempt>(follow(attempt, borrow(course.turnOver)));
        }
    }
    complete(beam, course.lastLayer);
    return joinedUp(stepsOf(*beam.front()));
}

} // namespace cube
