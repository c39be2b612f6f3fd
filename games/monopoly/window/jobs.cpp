#include "monopoly/window/jobs.hpp"

#include <cellcade/text.hpp>

namespace monopoly {

bool Plan::namesFiles() const {
    return std::ranges::any_of(cellcade::split(players, ','), isPath);
}

Tournament Plan::resolve(cellcade::Resources& resources, cellcade::Task* task) const {
    return {.seed = seed, .games = games, .rules = rules, .lineUp = readLineUp(players, seed, resources, own, task)};
}

void Plan::persist(cellcade::Archive& archive) {
    archive.field("players", players);
    archive.field("own", own);
    archive.field("seed", seed);
    archive.field("games", games, 1, Tournament::mostGames);
    archive.field("rules", rules);
}

LineUp LoadModules::run(cellcade::Task& task) const {
    LineUp loaded = lineUp;
    loadModules(loaded, task);
    return loaded;
}

void Standings::persist(cellcade::Archive& archive) {
    archive.field("tournament", tournament);
    archive.field("tally", tally);
}

Standings RunTournament::run(cellcade::Task& task) const {
    Standings standings{.tournament = plan.resolve(task.resources(), &task)};
    if (mayLoadModules) {
        loadModules(standings.tournament.lineUp, task);
    }
    standings.tally = playTournament(task, standings.tournament);
    return standings;
}

} // namespace monopoly
