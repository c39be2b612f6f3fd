#pragma once

#include "picture/sheets.hpp"
#include "rules/autopilot.hpp"
#include "rules/joystick.hpp"

#include <cellcade/game.hpp>
#include <cellcade/option.hpp>

namespace pacman {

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
    void steer();
    void steerByHand(Direction direction, cellcade::Context& context);
    void readSwitches(const cellcade::Context& context);

    const Art* art_;
    World world_;
    Switches switches_;
    Joystick joystick_;
    Autopilot autopilot_;
    /// Whether the autopilot has steered in this game, which keeps it out of the score table.
    bool assisted_ = false;
    /// The best in its score table when this game began.
    std::int64_t bestScore_;
};

} // namespace pacman
