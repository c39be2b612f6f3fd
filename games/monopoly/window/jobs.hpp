#pragma once

#include "monopoly/tournament/tournament.hpp"

#include <cellcade/job.hpp>

// A module runs its own code, and a save can hold a job. So leave to load modules is never saved: only the user's click
// can give it.
namespace monopoly {

/// A tournament whose players are still only a list.
struct Plan {
    std::string players;
    std::vector<Personality> own;
    std::uint64_t seed = 0;
    std::int64_t games = 1;
    Rules rules;

    bool namesFiles() const;
    /// The task is needed only if it `namesFiles`. Throws Error.
    Tournament resolve(cellcade::Resources& resources, cellcade::Task* task) const;
    void persist(cellcade::Archive& archive);
};

/// Reads the personality files for a game, which is the last of its plan.
struct ReadPlayers {
    static constexpr std::string_view name = "read-players";
    Plan plan;

    void persist(cellcade::Archive& archive) { archive.field("plan", plan); }
    Tournament run(cellcade::Task& task) const { return plan.resolve(task.resources(), &task); }
};

struct LoadModules {
    static constexpr std::string_view name = "load-modules";
    LineUp lineUp;

    void persist(cellcade::Archive& /*archive*/) {}
    LineUp run(cellcade::Task& task) const;
};

struct Standings {
    Tournament tournament;
    Tally tally;

    void persist(cellcade::Archive& archive);
};

struct RunTournament {
    static constexpr std::string_view name = "tournament";
    Plan plan;
    bool mayLoadModules = false;

    void persist(cellcade::Archive& archive) { archive.field("plan", plan); }
    Standings run(cellcade::Task& task) const;
};

} // namespace monopoly
