#include "monopoly/window/sitting.hpp"

#include "monopoly/rules/narration.hpp"

#include <cellcade/archive.hpp>
#include <cellcade/text.hpp>

namespace monopoly {

Sitting::Sitting(cellcade::Resources& resources, Tournament origin, std::int64_t number)
    : resources_(&resources),
      origin_(std::move(origin)),
      fixture_(standardBoard(resources), origin_, number),
      worths_(origin_.lineUp.size(), {origin_.rules.startingCash}) {}

Seats Sitting::humans() const {
    Seats humans = 0;
    for (int seat = 0; seat < table().seatCount; ++seat) {
        humans |= when(entrant(seat).isHuman(), only(seat));
    }
    return humans;
}

std::string Sitting::name(int seat) const {
    return cellcade::capitalized(names()[seat]);
}

std::vector<std::string> Sitting::names() const {
    const Seats people = humans();
    std::vector<std::string> names;
    for (int seat = 0; seat < table().seatCount; ++seat) {
        if (!entrant(seat).isHuman()) {
            names.push_back(cellcade::capitalized(entrant(seat).label));
        } else {
            names.push_back(people == only(seat) ? "you"
                                                 : fmt::format("Player {}", sizeOf(people & firstFew(seat + 1))));
        }
    }
    return names;
}

std::string Sitting::narrate(const Entry& entry) const {
    return cellcade::capitalized(monopoly::narrate(*table().board, names(), entry));
}

std::string Sitting::missingModule() const {
    const auto missing = std::ranges::find_if(
        origin_.lineUp, [](const Entrant& entrant) { return !entrant.player && !entrant.module.empty(); });
    return missing == origin_.lineUp.end() ? "" : missing->module;
}

void Sitting::adoptModules(const LineUp& loaded) {
    for (Entrant& entrant : origin_.lineUp) {
        const auto found = std::ranges::find(loaded, entrant.module, &Entrant::module);
        if (!entrant.module.empty() && found != loaded.end()) {
            entrant.player = found->player;
        }
    }
}

std::optional<Journal> Sitting::foresee() const {
    Match trial = fixture_.match;
    Journal journal;
    try {
        return trial.step(fixture_.players(origin_.lineUp), &journal) ? std::optional(journal) : std::nullopt;
    } catch (const Foul&) {
        return journal; // It is a computer's move all the same, and `step` will report it.
    }
}

Journal Sitting::foreseeRoll() const {
    Match trial = fixture_.match;
    Journal journal;
    trial.play(table().current, Move::roll(), &journal);
    return journal;
}

void Sitting::step() {
    try {
        fixture_.match.step(fixture_.players(origin_.lineUp), &journal_);
    } catch (const Foul& foul) {
        throw cellcade::Error("{} made a move against the rules: {}", name(foul.seat), foul.what());
    }
    noteWorths();
}

void Sitting::play(int seat, const Move& move) {
    if (move.kind == Move::Kind::Roll && !foresee()) {
        step(); // No computer moves, but they use up the coins that they tossed in deciding so.
    }
    fixture_.match.play(seat, move, &journal_);
    noteWorths();
}

void Sitting::noteWorths() {
    for (int seat = 0; seat < table().seatCount; ++seat) {
        // A bankrupt's line ends where it reaches nothing.
        std::vector<int>& line = worths_[seat];
        if (has(table().solvent, seat) || line.back() != 0) {
            line.back() = line.size() > 1 ? table().netWorth(seat) : line.back();
            line.resize(has(table().solvent, seat) ? table().round + 1 : std::max<std::size_t>(2, line.size()),
                        table().netWorth(seat));
        }
    }
}

void Sitting::persist(cellcade::Archive& archive) {
    archive.field("origin", origin_);
    archive.field("number", fixture_.number, 1, Tournament::mostGames);
    archive.field("entrants", fixture_.entrants, 0, origin_.lineUp.size() - 1);
    archive.field("match", fixture_.match);
    archive.field("journal", journal_);
    archive.field("worths", worths_, 0, mostCash);
    const int seats = table().seatCount;
    archive.require(std::ssize(origin_.lineUp) == seats && std::ssize(worths_) == seats &&
                        std::ranges::none_of(worths_, &std::vector<int>::empty) &&
                        std::ranges::all_of(journal_, [seats](const Entry& entry) { return entry.seat < seats; }),
                    "each seat has a player and a history");
    for (Entrant& entrant : origin_.lineUp) {
        entrant.revive(*resources_);
    }
}

} // namespace monopoly
