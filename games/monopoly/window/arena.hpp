#pragma once

#include "monopoly/window/jobs.hpp"
#include "monopoly/window/preferences.hpp"

#include <cellcade/event.hpp>
#include <cellcade/workbook.hpp>

namespace monopoly {

/// The Tournament sheet: what to run, and how the last run came out.
class Arena {
public:
    static constexpr std::string_view name = "Tournament";

    /// The tournament as it is set up.
    Plan plan(const Preferences& preferences) const;
    /// The same, as far as the game that is to be watched.
    Plan planToWatch(const Preferences& preferences) const;

    void run(const Preferences& preferences, cellcade::Context& context);
    void finish(const Standings* standings);
    void reseed(cellcade::Context& context);
    void edit(const cellcade::CellEdited& edit, const Preferences& preferences, cellcade::Context& context);
    void paint(cellcade::Workbook& book, const Preferences& preferences, cellcade::Resources& resources) const;
    void persist(cellcade::Archive& archive);

private:
    void paintSetup(cellcade::Sheet& sheet, const Preferences& preferences) const;
    void paintStandings(cellcade::Sheet& sheet) const;

    std::uint64_t seed_ = 1;
    std::int64_t watched_ = 1;
    bool running_ = false;
    std::optional<Standings> standings_;
};

} // namespace monopoly
