#include "trivia/contest.hpp"

#include <algorithm>

namespace trivia {
namespace {

std::vector<int> slotsLeft(const Contest& contest) {
    std::vector<int> slots;
    for (int slot = 0; slot < Quiz::finalSlot; ++slot) {
        if (contest.canOpen(slot)) {
            slots.push_back(slot);
        }
    }
    return slots;
}

} // namespace

bool Contest::canOpen(int slot) const {
    return quiz.clues[slot].ready() && std::ranges::find(opened, slot) == opened.end();
}

int Contest::chooser() const {
    int last = 0;
    for (const Response& response : responses) {
        last = gainOf(response) > 0 ? response.team : last;
    }
    return last;
}

const Response* Contest::responseOf(int who) const {
    const auto found = std::ranges::find_if(
        responses, [&](const Response& response) { return response.slot == slot() && response.team == who; });
    return found == responses.end() ? nullptr : &*found;
}

int Contest::gainOf(const Response& response) const {
    const bool late =
        response.slot != Quiz::finalSlot && std::any_of(responses.data(), &response, [&](const Response& earlier) {
            return earlier.slot == response.slot && earlier.right;
        });
    if (late) {
        return 0;
    }
    return response.right ? response.stake : -response.stake;
}

int Contest::scoreOf(int who) const {
    int score = 0;
    for (const Response& response : responses) {
        if (response.team == who && (response.slot != Quiz::finalSlot || phase >= Phase::Revealed)) {
            score += gainOf(response);
        }
    }
    return score;
}

int Contest::bestScore() const {
    int best = scoreOf(0);
    for (int other = 1; other < teamCount(); ++other) {
        best = std::max(best, scoreOf(other));
    }
    return best;
}

int Contest::highestWager() const {
    return std::clamp(scoreOf(team), isFinal() ? 0 : std::ranges::max(quiz.values), Quiz::highestValue);
}

void Contest::open(int slot, cellcade::Random& random) {
    if (opened.empty()) {
        wagerSlot = random.pick(slotsLeft(*this));
    }
    opened.push_back(slot);
    team = chooser();
    stakes.fill(quiz.values[slot % Quiz::rows]);
    shown = false;
    phase = slot == wagerSlot ? Phase::Wagering : Phase::Buzzing;
}

void Contest::finish() {
    phase = canOpen(Quiz::finalSlot) ? Phase::Wagering : Phase::Over;
    if (phase == Phase::Wagering) {
        opened.push_back(Quiz::finalSlot);
        team = 0;
        shown = false;
    }
}

void Contest::wager(int amount) {
    stakes[team] = amount;
    team = isFinal() ? (team + 1) % teamCount() : team;
    if (!isFinal() || team == 0) {
        phase = Phase::Answering;
    }
}

void Contest::buzz(int who) {
    team = who;
    phase = Phase::Answering;
}

void Contest::pass() {
    shown = true;
    phase = Phase::Revealed;
}

void Contest::respond(bool right, std::string typed) {
    responses.push_back({slot(), team, stakes[team], right, std::move(typed)});
    const bool allTried = std::ranges::count(responses, slot(), &Response::slot) >= teamCount();
    if (allTried || (!isFinal() && (right || shown || slot() == wagerSlot))) {
        pass();
    } else if (isFinal()) {
        team = (team + 1) % teamCount();
    } else {
        phase = Phase::Buzzing;
    }
}

void Contest::overrule(int who) {
    Response& response = responses[responseOf(who) - responses.data()];
    response.right = !response.right;
}

void Contest::proceed() {
    phase = isFinal() ? Phase::Over : Phase::Choosing;
    if (phase == Phase::Choosing && slotsLeft(*this).empty()) {
        finish();
    }
}

void Response::persist(cellcade::Archive& archive) {
    archive.field("slot", slot, 0, Quiz::finalSlot);
    archive.field("team", team, 0, mostTeams - 1);
    archive.field("stake", stake, 0, Quiz::highestValue);
    archive.field("right", right);
    archive.field("typed", typed);
}

void Contest::persist(cellcade::Archive& archive) {
    archive.field("quiz", quiz);
    archive.field("teams", teams);
    archive.require(teamCount() >= fewestTeams && teamCount() <= mostTeams, "there are two to six teams");
    archive.field("phase", phase, Phase::Choosing, Phase::Over);
    archive.field("opened", opened, 0, Quiz::finalSlot);
    archive.field("responses", responses);
    archive.field("wagerSlot", wagerSlot, 0, Quiz::finalSlot - 1);
    archive.field("team", team, 0, teamCount() - 1);
    archive.field("stakes", stakes, 0, Quiz::highestValue);
    archive.field("shown", shown);
    archive.require(begun() || (phase == Phase::Choosing && team == 0 && responses.empty()), "a clue has been opened");
    archive.require(responses.size() <= quiz.clues.size() * mostTeams &&
                        std::ranges::all_of(responses, [&](const Response& each) { return each.team < teamCount(); }),
                    "each response is by one of the teams");
}

} // namespace trivia
