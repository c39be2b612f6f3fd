#include "art.hpp"

#include "words.hpp"

#include <cellcade/text.hpp>

namespace pacman {

Art::Art(const cellcade::SpriteSet& set, const Mazes& mazes)
    : palette(set.palette()),
      night(set.color("night")),
      white(set.color("white")),
      muted(set.color("muted")),
      yellow(set.color("yellow")),
      red(set.color("red")),
      green(set.color("green")),
      blue(set.color("blue")),
      peach(set.color("peach")),
      door(set.color("door")),
      heroine{set.sprite("heroine-shut"), set.sprite("heroine-ajar"), set.sprite("heroine-wide")},
      bursts{set.sprite("burst-1"), set.sprite("burst-2"), set.sprite("burst-3")},
      ghostBodies{set.sprite("ghost-1"), set.sprite("ghost-2")},
      frightenedFace(set.sprite("face-frightened")),
      dot(set.sprite("dot")),
      energizer(set.sprite("energizer")) {
    for (int scheme = 1; scheme <= Level::schemeCount; ++scheme) {
        const auto colorOf = [&](std::string_view part) { return set.color(fmt::format("{}-{}", part, scheme)); };
        schemes.push_back({{colorOf("outline"), colorOf("band"), colorOf("wall")}, colorOf("dot")});
    }
    for (int index = 0; index < ghostCount; ++index) {
        const std::string name = cellcade::lowerCase(nameOf(static_cast<GhostName>(index)));
        ghosts.push_back({set.color(name), set.color(name + "-tint"), set.sprite("face-" + name)});
    }
    for (const Direction direction : directions) {
        eyes.push_back(set.sprite(fmt::format("eyes-{}", nameOf(direction))));
    }
    for (int kind = 0; kind < fruitKindCount; ++kind) {
        fruits.push_back(set.sprite(nameOf(static_cast<FruitKind>(kind))));
    }
    for (const Maze& maze : mazes) {
        walls.push_back(traceWalls(maze));
    }
}

const Art& loadArt(cellcade::Resources& resources) {
    return resources.shared(
        "art", [&] { return Art(cellcade::SpriteSet::parse(resources.asset(spritesAsset)), loadMazes(resources)); });
}

} // namespace pacman
