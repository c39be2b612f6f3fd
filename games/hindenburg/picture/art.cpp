#include "art.hpp"

namespace hindenburg {
namespace {

using cellcade::SpriteSet;

constexpr auto hourNames = std::to_array<std::string_view>({"day", "dusk", "night"});

std::vector<Sprite> framesOf(const SpriteSet& set, std::string_view name, int count) {
    std::vector<Sprite> frames;
    for (int frame = 1; frame <= count; ++frame) {
        frames.push_back(set.sprite(fmt::format("{}-{}", name, frame)));
    }
    return frames;
}

/// `table` has a row for each hour. A colour in its first row becomes the one below it.
Sprite recoloured(Sprite sprite, const Sprite& table, int hour) {
    const std::span<const Color> byDay = table.values().first(table.width());
    for (Color& color : sprite.values()) {
        if (const auto found = std::ranges::find(byDay, color); color != Color::None && found != byDay.end()) {
            const Color later = table[{static_cast<int>(found - byDay.begin()), hour}];
            color = later == Color::None ? color : later;
        }
    }
    return sprite;
}

Scenery sceneryOf(const SpriteSet& set, int hour) {
    const Sprite& table = set.sprite("hours");
    if (table.height() != std::ssize(hourNames)) {
        throw cellcade::Error("the sprite \"hours\" needs three rows: day, dusk and night");
    }
    const auto lit = [&](std::string_view name) { return recoloured(set.sprite(name), table, hour); };
    return {.sky = lit("sky"),
            .light = set.sprite(fmt::format("light-{}", hourNames[hour])),
            .stars = hourNames[hour] == "night" ? set.sprite("stars") : Sprite(),
            .clouds = {lit("cloud-1"), lit("cloud-2"), lit("cloud-3")},
            .cloudBank = lit("cloud-bank"),
            .mountains = lit("mountains"),
            .hills = lit("hills"),
            .fields = lit("fields"),
            .trees = lit("trees"),
            .airship = lit("airship")};
}

} // namespace

Art::Art(const SpriteSet& set)
    : palette(set.palette()),
      hours{sceneryOf(set, 0), sceneryOf(set, 1), sceneryOf(set, 2)},
      blast(framesOf(set, "blast", 8)),
      pop(framesOf(set, "pop", 6)),
      smoke(framesOf(set, "smoke", 4)),
      spark(framesOf(set, "spark", 2)),
      twinkle(framesOf(set, "twinkle", 2)),
      propeller(framesOf(set, "propeller", 2)),
      flame(framesOf(set, "flame", 2)),
      fire(framesOf(set, "fire", 3)),
      glow(framesOf(set, "glow", 3)),
      catapult(framesOf(set, "catapult", 2)),
      tear(set.sprite("tear")),
      muzzleFlash(set.sprite("muzzle-flash")),
      chip(set.sprite("chip")),
      alert(set.sprite("alert")),
      crosshair(set.sprite("crosshair")),
      life(set.sprite("life")),
      lostLife(set.sprite("life-lost")),
      gun(set.sprite("gun")),
      noGun(set.sprite("gun-missing")),
      title(set.sprite("title")),
      victory(set.sprite("victory")),
      defeat(set.sprite("defeat")),
      warning(set.sprite("warning")),
      ink(set.color("ink")),
      white(set.color("white")),
      silver(set.color("silver")),
      slate(set.color("slate")),
      yellow(set.color("yellow")),
      orange(set.color("orange")),
      red(set.color("red")),
      green(set.color("green")),
      cyan(set.color("cyan")) {}

const Art& loadArt(cellcade::Resources& resources) {
    const Setting& setting = loadSetting(resources);
    return resources.shared("art", [&] { return Art(setting.sprites); });
}

} // namespace hindenburg
