#include "shapes.hpp"

#include <cstdlib>

namespace hindenburg {
namespace {

using cellcade::Color;

const Sprite& solid(const cellcade::SpriteSet& set, std::string_view name) {
    const Sprite& sprite = set.sprite(name);
    if (std::ranges::all_of(sprite.values(), [](Color color) { return color == Color::None; })) {
        throw cellcade::Error("the sprite \"{}\" is blank, so nothing could touch it", name);
    }
    return sprite;
}

int percentOf(int value, int percent) {
    const int product = value * percent;
    return (product + (product < 0 ? -50 : 50)) / 100;
}

Sprite quarterTurned(const Sprite& sprite) {
    Sprite result({sprite.height(), sprite.width()});
    for (int y = 0; y < sprite.height(); ++y) {
        for (int x = 0; x < sprite.width(); ++x) {
            result[{y, sprite.width() - 1 - x}] = sprite[{x, y}];
        }
    }
    return result;
}

} // namespace

bool Body::covers(Point point) const {
    const Range range = bounds();
    return range.contains(point) && sprite[point - range.corner()] != Color::None;
}

bool Body::touches(const Body& other) const {
    const Range shared = bounds().intersection(other.bounds());
    for (int y = shared.y; !shared.empty() && y < shared.bottom(); ++y) {
        for (int x = shared.x; x < shared.right(); ++x) {
            if (covers({x, y}) && other.covers({x, y})) {
                return true;
            }
        }
    }
    return false;
}

Sprite turned(const Sprite& sprite, int percent) {
    const Point middle{sprite.width() / 2, sprite.height() / 2};
    const int marginX = percentOf(middle.y, std::abs(percent));
    const Point margin{marginX, percentOf(middle.x + marginX, std::abs(percent))};
    Sprite result({sprite.width() + 2 * margin.x, sprite.height() + 2 * margin.y});
    for (int y = 0; y < sprite.height(); ++y) {
        for (int x = 0; x < sprite.width(); ++x) {
            const int shearedX = x + percentOf(y - middle.y, percent);
            result[margin + Point{shearedX, y - percentOf(shearedX - middle.x, percent)}] = sprite[{x, y}];
        }
    }
    return result;
}

Shapes::Shapes(const cellcade::SpriteSet& set)
    : airship(solid(set, "airship")),
      bullet(solid(set, "bullet")),
      baron{turned(solid(set, "baron"), 9), solid(set, "baron"), turned(solid(set, "baron"), -9)},
      bosses{solid(set, "arsenal"), solid(set, "quarry")} {
    for (std::size_t gift = 0; gift < gifts.size(); ++gift) {
        gifts[gift] = solid(set, fmt::format("gift-{}", giftNames[gift]));
    }
    for (int index = 0; index < foeKinds; ++index) {
        const auto kind = static_cast<Kind>(index);
        const Sprite& level = solid(set, traitsOf(kind).name);
        for (int pose = 0; pose < 5; ++pose) {
            if (isRock(kind)) {
                foes[index][pose] = pose == 0 ? level : quarterTurned(foes[index][pose - 1]);
            } else {
                foes[index][pose] = turned(level, kind == Kind::Tracer ? 0 : (pose - 2) * 18);
            }
        }
    }
    for (int lane = airspace.y; lane < airspace.bottom(); ++lane) {
        if (!Body{airship, airshipHome}.covers(aimFrom(lane))) {
            throw cellcade::Error("the sprite \"airship\" has a hole in the front half of her hull, where planes aim");
        }
    }
}

Body Shapes::of(const Foe& foe) const {
    const int pose = isRock(foe.kind) ? std::max(0, foe.age) / 10 % 4 : foe.tilt() + 2;
    return {foes[static_cast<int>(foe.kind)][pose], foe.position()};
}

} // namespace hindenburg
