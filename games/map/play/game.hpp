#pragma once

#include "map/play/panel.hpp"

#include <cellcade/game.hpp>

namespace map {

class Game {
public:
    explicit Game(cellcade::Context& context);

    void update(const cellcade::Event& event, cellcade::Context& context);
    void paint(cellcade::Workbook& book) const;
    void persist(cellcade::Archive& archive);
    void carryOver(const Game& latest);

private:
    void act(std::string_view action, cellcade::Context& context);
    void chooseBrush(std::string_view action, cellcade::Context& context);
    void request(const Recipe& recipe, cellcade::Context& context);
    void stroke(const cellcade::Pointer& pointer, cellcade::Context& context);
    void dab(Point centre);
    void readView(const cellcade::Context& context);

    /// What the cells say. The world follows it, by a job.
    Recipe wanted_;
    World world_;
    bool generating_ = true;
    View view_;
    Brush brush_;
    /// Where the brush is, while it touches the map.
    std::optional<Point> brushAt_;
};

} // namespace map
