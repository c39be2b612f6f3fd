// Simultaneous perturbation: nudge every setting up or down at random, play that and its mirror image on the same
// dice, and step towards whichever won more. One step says little, but thousands add up to the gradient.
#include "monopoly/tournament/tuning.hpp"

#include <cellcade/batch.hpp>

#include <cmath>
#include <numeric>

namespace monopoly {
namespace {

constexpr int classicCount = 4;
/// Four mixed fields, four of one kind, and itself.
constexpr int fieldCount = 2 * classicCount + 1;
constexpr int ownField = fieldCount - 1;
constexpr int gamesInField = 32;
/// Games between equals last longest, so there are fewer of them.
constexpr int gamesInOwnField = 8;
constexpr int gamesInStep = ownField * gamesInField + gamesInOwnField;
/// A nudge, as a share of a setting's range.
constexpr double nudge = 0.08;
/// How far a step goes, in nudges, for a difference in win rate of 1. It falls to a tenth of this by the end.
constexpr double firstStride = 1.5;

/// A place in the space of settings, each from 0 to 1 across its range.
using Point = std::vector<double>;

class Tuner {
public:
    Tuner(cellcade::Task& task, const Personality& start)
        : task_(task), board_(standardBoard(task.resources())), start_(start) {
        for (const Setting& setting : settings()) {
            // Choices and small counts have no slope to follow.
            if (setting.appliesTo(start.traits) && setting.highest - setting.lowest >= 10) {
                tuned_.push_back(&setting);
                point_.push_back(static_cast<double>(start.traits.*setting.field - setting.lowest) /
                                 (setting.highest - setting.lowest));
            }
        }
        for (const Personality& classic : std::span(builtInPersonalities(task.resources())).first(classicCount)) {
            classics_.push_back(enter(classic));
        }
    }

    Personality current() const { return at(point_); }

    void step(double stride, cellcade::Random& random) {
        Point direction(point_.size());
        std::ranges::generate(direction, [&] { return random.oneIn(2) ? nudge : -nudge; });
        const std::array<Entrant, 2> rivals{enter(at(moved(direction, 1))), enter(at(moved(direction, -1)))};
        const Entrant itself = enter(current());
        const std::uint64_t seed = random.next();
        int field = 0;
        int heard = 0;
        double lead = 0;
        cellcade::pipeline(
            task_, [&] { return field < fieldCount ? std::optional(field++) : std::nullopt; },
            [&](int index) {
                return std::pair(wins(rivals[0], itself, index, seed + index),
                                 wins(rivals[1], itself, index, seed + index));
            },
            [&](std::pair<int, int> won) {
                lead += weigh(heard++, won.first + won.second) * (won.first - won.second);
            });
        point_ = moved(direction, stride * lead / gamesInStep);
    }

private:
    Entrant enter(const Personality& personality) const {
        return {personality.name, personality, {}, makePlayer(task_.resources(), personality.traits)};
    }

    Point moved(const Point& direction, double distance) const {
        Point point = point_;
        for (std::size_t axis = 0; axis < point.size(); ++axis) {
            point[axis] = std::clamp(point[axis] + distance * direction[axis], 0.0, 1.0);
        }
        return point;
    }

    Personality at(const Point& point) const {
        Personality personality = start_;
        for (std::size_t axis = 0; axis < point.size(); ++axis) {
            const Setting& setting = *tuned_[axis];
            personality.traits.*setting.field =
                setting.lowest + static_cast<int>(std::lround(point[axis] * (setting.highest - setting.lowest)));
        }
        return personality;
    }

    /// A field counts for more the more often it has been beating the player, who is only as good as its worst result.
    double weigh(int field, int winsOfBoth) {
        if (field == ownField) {
            return 1;
        }
        losses_[field] += (1 - winsOfBoth / (2.0 * gamesInField) - losses_[field]) / 20;
        return losses_[field] * ownField / std::accumulate(losses_.begin(), losses_.end(), 1e-9);
    }

    int wins(const Entrant& candidate, const Entrant& itself, int field, std::uint64_t seed) const {
        Tournament tournament{.seed = seed, .lineUp = {candidate}};
        for (int rival = 1; rival <= 3; ++rival) {
            const int classic = (field < classicCount ? field + rival : field) % classicCount;
            tournament.lineUp.push_back(field == ownField ? itself : classics_[classic]);
        }
        Tally tally;
        for (int game = 1; game <= (field == ownField ? gamesInOwnField : gamesInField); ++game) {
            Fixture fixture(board_, tournament, game);
            playOut(fixture, tournament.lineUp);
            tally.add(fixture);
        }
        return static_cast<int>(tally.wins[0]);
    }

    cellcade::Task& task_;
    const Board& board_;
    Personality start_;
    std::vector<const Setting*> tuned_;
    Point point_;
    LineUp classics_;
    /// The recent share of games lost in each field of classic players.
    std::vector<double> losses_ = std::vector<double>(ownField, 0.5);
};

} // namespace

Personality tune(cellcade::Task& task, const Personality& start, std::int64_t games, std::uint64_t seed) {
    Tuner tuner(task, start);
    cellcade::Random random(seed);
    const std::int64_t steps = std::max<std::int64_t>(1, games / (2 * gamesInStep));
    for (std::int64_t step = 0; step < steps && !task.cancelled(); ++step) {
        const double done = static_cast<double>(step) / static_cast<double>(steps);
        task.progress(done, "Tuning");
        tuner.step(firstStride * (1 - 0.9 * done), random);
    }
    return tuner.current();
}

} // namespace monopoly
