#pragma once

#include "maze.hpp"

#include <cellcade/random.hpp>

namespace pacman {

enum class FruitKind : std::uint8_t { Cherry, Strawberry, Orange, Pretzel, Apple, Pear, Banana };
inline constexpr int fruitKindCount = 7;

int pointsFor(FruitKind kind);
/// Each of the first seven levels has its own; later ones draw one.
FruitKind fruitFor(int level, cellcade::Random& random);

/// A fruit on its walk: in by a tunnel, once round the ghost house, and out by a tunnel.
struct Fruit {
    /// The length of the corridor round the house.
    static constexpr int lapTiles = 2 * (ringTiles.width + ringTiles.height) - 4;

    FruitKind kind = FruitKind::Cherry;
    Point position;
    Direction facing = Direction::Right;
    int tilesCircled = 0;
    int exit = 0; ///< Among Maze::mouths.
    Stride stride;

    static Fruit enter(FruitKind kind, const Maze& maze, cellcade::Random& random);

    /// False once it has left the screen.
    bool tick(const Maze& maze);

    bool isOnTrack(const Maze& maze) const;
    void persist(Archive& archive);
};

} // namespace pacman
