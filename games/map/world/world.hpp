#pragma once

#include "map/world/recipe.hpp"

#include <cellcade/tiled_grid.hpp>

namespace map {

struct Draft;

/// A finished map. Copies are cheap, and a save holds every cell, so that it does not depend on the generator.
class World {
public:
    /// Heights, in metres above the sea, lie within this of 0.
    static constexpr int heightLimit = 8192;

    /// All ocean.
    World() : World(Recipe{}) {}
    explicit World(const Recipe& recipe);
    explicit World(const Draft& draft);

    const Recipe& recipe() const { return recipe_; }
    Surface surface() const { return recipe_.surface(); }
    Size size() const { return terrain_.size(); }

    // `cell` must be inside.
    Terrain terrain(Point cell) const { return static_cast<Terrain>(terrain_[cell]); }
    /// Of the sea bed at sea, and of the water on a lake.
    int height(Point cell) const { return heightHigh_[cell] * 256 + heightLow_[cell] - heightLimit; }
    /// The mean, in degrees Celsius.
    int temperature(Point cell) const { return temperature_[cell] - temperatureOffset; }
    /// From 0 to 100.
    int moisture(Point cell) const { return moisture_[cell]; }
    Flow river(Point cell) const { return static_cast<Flow>(river_[cell]); }
    /// Whether a river enters `cell` from that side.
    bool isFedFrom(Point cell, Flow side) const;

    /// Changes a cell by hand, and its height with it where land and sea change places. Rivers still run downhill to
    /// water afterwards, because the cell where one ends cannot be made dry.
    void paint(Point cell, Terrain kind);
    /// For each cell, 1 + the terrain that was painted on it, or 0.
    const cellcade::TiledGrid& painting() const { return painting_; }
    /// Paints what another world's `painting` holds, if it is of this size.
    void repaint(const cellcade::TiledGrid& painting);

    void persist(cellcade::Archive& archive);
    bool operator==(const World&) const = default;

private:
    static constexpr int temperatureOffset = 128;

    void setHeight(Point cell, int metres);

    Recipe recipe_;
    cellcade::TiledGrid terrain_;
    cellcade::TiledGrid heightHigh_;
    cellcade::TiledGrid heightLow_;
    cellcade::TiledGrid temperature_;
    cellcade::TiledGrid moisture_;
    cellcade::TiledGrid river_;
    cellcade::TiledGrid painting_;
};

} // namespace map
