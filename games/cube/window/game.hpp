#pragma once

#include "cube/window/desk.hpp"

#include <cellcade/game.hpp>

namespace cube {

/// Turns the engine's events into changes to the desk.
class CubeGame {
public:
    explicit CubeGame(cellcade::Context& context);

    void update(const cellcade::Event& event, cellcade::Context& context);
    void paint(cellcade::Workbook& book) const;
    void persist(cellcade::Archive& archive);
    void carryOver(const CubeGame& latest);

private:
    using Context = cellcade::Context;

    void readOptions(const Context& context);
    void tick(Context& context);
    void press(std::string_view action, Context& context);
    bool pressForSteps(std::string_view action, Context& context);
    bool pressForColouring(std::string_view action, Context& context);
    void point(const cellcade::Pointer& pointer, Context& context);
    void enter(std::string_view text, Context& context);

    /// Puts another cube on the desk, which leaves no use for the steps or for a search under way.
    void replace(const Stickers& cube, Context& context);
    void turn(const Moves& moves, Context& context);
    void startColouring(Context& context);
    void stopColouring();
    void colour(int sticker, Colour colour, Context& context);
    void solve(const Pattern* pattern, Context& context);
    void showSteps(Steps steps, Context& context);
    void goToStep(int index, Context& context);

    Desk desk_;
    /// Whether the drag under way has changed a sticker, and so has its undo step.
    bool stroked_ = false;
};

} // namespace cube
