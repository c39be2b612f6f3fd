#include "benchmarks.hpp"
#include "game.hpp"

#include <cellcade/plugin.hpp>

namespace pacman {
namespace {

cellcade::GameInfo describeGame() {
    return {
        .id = "pacman",
        .title = "Ms. Pac-Man",
        .summary = "Four mazes and four ghosts at a cell to a pixel. Pause to read their minds.",
        .help = {"Eat every dot to clear a maze, and keep away from the ghosts. A turn that you press early is kept "
                 "until it fits, and cutting the corner gains her a little ground. A click on the maze turns her "
                 "towards it.",
                 "A dot is worth 10 points and an energizer 50. An energizer turns the ghosts blue, and then they are "
                 "worth 200, 400, 800 and 1,600. They flash before they recover. Twice in each level a fruit wanders "
                 "through, worth from 100 to 5,000.",
                 "Blinky, the red one who scowls, heads for her tile. Pinky, who smiles, aims four tiles ahead of her. "
                 "Inky, the blue one who gapes, closes in from the side opposite Blinky. Sue, the orange one with "
                 "teeth, chases from afar and loses her nerve within eight tiles.",
                 "Pause and click a ghost, and the formula bar says what it is doing. The Ghosts sheet lists all four, "
                 "and T tints the tiles that they steer for."},
        .pace = cellcade::Pace::RealTime,
        .ticksPerSecond = ticksPerSecond,
        .scoring = cellcade::Scoring::Points,
        .actions = {{"up", "Up", {"Up", "W"}},
                    {"left", "Left", {"Left", "A"}},
                    {"down", "Down", {"Down", "S"}},
                    {"right", "Right", {"Right", "D"}},
                    {.id = std::string(targetsKey)},
                    {.id = std::string(autopilotKey)}},
        .options = options(),
        .benchmarks = benchmarks(),
        .create = cellcade::create<Game>,
    };
}

} // namespace
} // namespace pacman

CELLCADE_PLUGIN(pacman::describeGame)
