#pragma once

#include "picture.hpp"

#include <cellcade/game.hpp>
#include <cellcade/option.hpp>

namespace anneal {

inline constexpr int ticksPerSecond = 30;

std::vector<cellcade::Option> options();

/// Joins both problems to the engine. Only the one on show runs.
class Game {
public:
    explicit Game(cellcade::Context& context);

    void update(const cellcade::Event& event, cellcade::Context& context);
    void paint(cellcade::Workbook& book) const { paintScene(book, scene_); }
    void persist(Archive& archive);
    /// The score is the cost.
    cellcade::Status status() const;
    /// Keeps the cities and the pins.
    void restart(cellcade::Context& context);
    void carryOver(const Game& latest);

private:
    template <class Visit>
    void withRun(Visit visit) {
        scene_.settings.seating ? visit(scene_.seating) : visit(scene_.route);
    }

    void tick(cellcade::Context& context);
    void perform(const std::string& action, cellcade::Context& context);
    void moveCursor(Point step);
    void point(const cellcade::Pointer& pointer, cellcade::Context& context);
    void toggleCity(Point place, cellcade::Context& context);
    void chooseSeat(int seat, cellcade::Context& context);
    void edit(const cellcade::CellEdited& cell, cellcade::Context& context);
    /// Anneals afresh, with the pins that still fit.
    void replan(Plan::Lists lists, cellcade::Context& context);
    /// As `replan`, but a plan of the user's is first put away among the unfinished games.
    void replacePlan(Plan::Lists lists, cellcade::Context& context);
    /// Puts the lists and the pins into options, where the next game finds them, unless those hold a later plan.
    void keepPlan(cellcade::Context& context);
    void open(const cellcade::FileOpened& file, cellcade::Context& context);
    void change(std::string_view key, std::string_view value, cellcade::Context& context);

    Scene scene_;
    int tickOfSecond_ = 0;
    /// Undo has changed the plan or the pins since `keepPlan`.
    bool planUnkept_ = false;
    /// The game was resumed after another had changed the kept plan, so its own plan stays in its save.
    bool planOutdated_ = false;
};

} // namespace anneal
