#pragma once

#include "foe.hpp"

#include <cellcade/sprite.hpp>

namespace hindenburg {

using cellcade::Sprite;

/// A sprite at a place. What is not transparent is solid.
struct Body {
    const Sprite& sprite;
    Point centre;

    Range bounds() const { return Range::at(centre - Point{sprite.width() / 2, sprite.height() / 2}, sprite.size()); }
    bool covers(Point point) const;
    bool touches(const Body& other) const;
};

/// Turned anticlockwise by about `percent` of a radian. It is done by shears, which lose no pixel of an outline.
Sprite turned(const Sprite& sprite, int percent);

/// The sprites that can collide. The picture draws these very ones, so what is seen to touch does.
struct Shapes {
    /// Throws Error if one is missing or blank, or the airship is not where her foes aim.
    explicit Shapes(const cellcade::SpriteSet& set);

    Body of(const Foe& foe) const;

    Sprite airship;
    Sprite bullet;
    /// Climbing, level and diving.
    std::array<Sprite, 3> baron;
    std::array<Sprite, 2> bosses;
    std::array<Sprite, giftNames.size()> gifts;
    /// By kind, then by tilt. Rocks tumble through their five instead.
    std::array<std::array<Sprite, 5>, foeKinds> foes;
};

} // namespace hindenburg
