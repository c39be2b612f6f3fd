#pragma once

#include "inputs.hpp"
#include "picture/screen.hpp"

#include <cellcade/game.hpp>
#include <cellcade/option.hpp>

namespace hindenburg {

inline constexpr std::string_view autopilotKey = "autopilot";

/// The options that a game reads.
std::vector<cellcade::Option> options();

/// Joins the rules to the engine.
class Game {
public:
    explicit Game(cellcade::Context& context);

    void update(const cellcade::Event& event, cellcade::Context& context);
    void paint(cellcade::Workbook& book) const;
    void persist(Archive& archive);
    cellcade::Status status() const;

private:
    void tick(cellcade::Context& context);
    void press(Button button, cellcade::Context& context);
    void point(const cellcade::Pointer& pointer, cellcade::Context& context);
    /// Leaves the title or an ending, if that is where the game stands.
    void proceed(cellcade::Context& context);
    void choose(Difficulty difficulty, cellcade::Context& context);
    void begin(Start start, bool atTitle, cellcade::Context& context);
    void readSwitches(const cellcade::Context& context);
    std::string scoreTable() const;

    const Art* art_;
    World world_;
    Start start_ = Start::Beginning;
    Inputs inputs_;
    Extras extras_;
    /// Whether the autopilot has flown in this game, which keeps it out of the score table.
    bool assisted_ = false;
};

} // namespace hindenburg
