#include "art.hpp"

#include "words.hpp"

#include <cellcade/text.hpp>

namespace pacman {

cellcade::Color Art::colorOf(GhostName name) const {
    return sprites.color(cellcade::lowerCase(nameOf(name)));
}

const Art& loadArt(cellcade::Resources& resources) {
    const Mazes& mazes = loadMazes(resources);
    const std::string& sprites = resources.asset("sprites.txt");
    return resources.shared("art", [&] {
        Art art{.sprites = cellcade::SpriteSet::parse(sprites)};
        for (const Maze& maze : mazes) {
            art.walls.push_back(traceWalls(maze));
        }
        return art;
    });
}

} // namespace pacman
