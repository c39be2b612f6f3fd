#include "maze.hpp"

#include <cellcade/text.hpp>

#include <algorithm>
#include <string>

namespace pacman {
namespace {

using cellcade::Error;

/// A tile as an editor of the maze's text counts it.
std::string placeName(Point tile) {
    return fmt::format("row {}, column {}", tile.y - mazeTiles.y + 1, tile.x + 1);
}

template <class Visit>
void forEachTile(Range range, Visit visit) {
    for (int y = range.y; y < range.bottom(); ++y) {
        for (int x = range.x; x < range.right(); ++x) {
            visit(Point{x, y});
        }
    }
}

Tile houseTileAt(Point tile) {
    constexpr Range inside{houseTiles.x + 1, houseTiles.y + 1, houseTiles.width - 2, houseTiles.height - 2};
    constexpr Range door{doorTile.x, houseTiles.y, 2, 1};
    if (inside.contains(tile)) {
        return Tile::House;
    }
    return door.contains(tile) ? Tile::Door : Tile::Wall;
}

void checkFixedPlaces(const Maze& maze) {
    forEachTile(mazeTiles, [&](Point tile) {
        if (houseTiles.contains(tile)) {
            if (maze.at(tile) != houseTileAt(tile)) {
                throw Error("{} is part of the ghost house, and must be \"{}\"", placeName(tile),
                            static_cast<char>(houseTileAt(tile)));
            }
        } else if (maze.at(tile) == Tile::House || maze.at(tile) == Tile::Door) {
            throw Error("{} is a piece of the ghost house, which cannot move", placeName(tile));
        } else if (ringTiles.contains(tile) && !maze.isCorridor(tile)) {
            throw Error("{} blocks the corridor round the ghost house", placeName(tile));
        }
    });
    for (const Point tile : {tileOf(heroineStart), nextTile(tileOf(heroineStart), Direction::Right)}) {
        if (!maze.isCorridor(tile)) {
            throw Error("{} is a wall, but Ms. Pac-Man starts there", placeName(tile));
        }
    }
}

void checkEdges(const Maze& maze) {
    forEachTile(mazeTiles, [&](Point tile) {
        if (!maze.isCorridor(tile)) {
            return;
        }
        if (tile.y == mazeTiles.y || tile.y == mazeTiles.bottom() - 1) {
            throw Error("{} is a gap in the outer wall, which only the sides may have", placeName(tile));
        }
        const Point across{mazeTiles.width - 1 - tile.x, tile.y};
        if ((tile.x == 0 || across.x == 0) && !maze.isCorridor(across)) {
            throw Error("the tunnel at {} comes out in a wall at {}", placeName(tile), placeName(across));
        }
    });
}

void checkCorridors(const Maze& maze) {
    forEachTile(mazeTiles, [&](Point tile) {
        if (maze.isCorridor(tile) && maze.toDoor()[tile] == unreachable) {
            throw Error("{} is walled off from the ghost house", placeName(tile));
        }
        if (maze.isCorridor(tile) && maze.exits(tile).count() < 2) {
            throw Error("{} is a dead end, where a ghost could not turn round", placeName(tile));
        }
    });
    if (maze.mouths().empty()) {
        throw Error("there is no tunnel for the fruit to come in by");
    }
    if (maze.dotCount() == 0) {
        throw Error("there are no dots to eat");
    }
}

/// Corridors are drawn half a tile wider on each side, which would leave nothing of a wall one tile thick.
void checkWalls(const Maze& maze) {
    forEachTile(mazeTiles, [&](Point tile) {
        const auto isSolidTowards = [&](Direction side) {
            const Point first = unit(side);
            const Point second = unit(clockwise(side));
            return !maze.isCorridor(tile + first) && !maze.isCorridor(tile + second) &&
                   !maze.isCorridor(tile + first + second);
        };
        if (maze.at(tile) == Tile::Wall && std::ranges::none_of(directions, isSolidTowards)) {
            throw Error("the wall at {} would be invisible; make it two tiles thick", placeName(tile));
        }
    });
}

} // namespace

int TileSet::count() const {
    int total = 0;
    for (const std::uint32_t row : rows_) {
        total += std::popcount(row);
    }
    return total;
}

TileSet TileSet::without(const TileSet& others) const {
    TileSet rest = *this;
    others.forEach([&](Point tile) { rest.erase(tile); });
    return rest;
}

Maze Maze::parse(std::string_view text) {
    std::vector<std::string_view> rows = cellcade::splitLines(text);
    std::erase_if(rows, [](std::string_view row) { return cellcade::trim(row).empty(); });
    if (std::ssize(rows) != mazeTiles.height) {
        throw Error("a maze has {} rows, but this has {}", mazeTiles.height, rows.size());
    }
    Maze maze;
    for (int row = 0; row < mazeTiles.height; ++row) {
        maze.readRow(cellcade::lowerCase(cellcade::trim(rows[row])), mazeTiles.y + row);
    }
    checkFixedPlaces(maze);
    checkEdges(maze);
    maze.survey();
    checkCorridors(maze);
    checkWalls(maze);
    return maze;
}

void Maze::readRow(std::string_view row, int y) {
    if (const std::size_t stranger = row.find_first_not_of("# .o~=h"); stranger != std::string_view::npos) {
        throw Error("{} is none of # (wall), . (dot), o (energizer), ~ (tunnel), = (door), h (house) or a space",
                    placeName({static_cast<int>(stranger), y}));
    }
    if (std::ssize(row) != mazeTiles.width) {
        throw Error("row {} has {} tiles instead of {}", y - mazeTiles.y + 1, row.size(), mazeTiles.width);
    }
    for (int x = 0; x < mazeTiles.width; ++x) {
        tiles_[{x, y}] = static_cast<Tile>(row[x]);
    }
    for (int x = mazeTiles.width; x < loopColumns && isCorridor({0, y}); ++x) {
        tiles_[{x, y}] = Tile::Tunnel;
    }
}

/// Works out, from the tiles, all that play looks up.
void Maze::survey() {
    forEachTile({-hiddenColumns, mazeTiles.y, loopColumns, mazeTiles.height}, [&](Point tile) {
        for (const Direction direction : directions) {
            const Point next = nextTile(tile, direction);
            // Two tunnels side by side do not join where nobody can see.
            const bool allowed = isHorizontal(direction) || mazeTiles.contains(tile);
            if (allowed && isCorridor(tile) && isCorridor(next)) {
                exits_[tile].add(direction);
            }
        }
        if (at(tile) == Tile::Dot || at(tile) == Tile::Energizer) {
            dots_.insert(tile);
        }
    });
    dotCount_ = dots_.count();
    toDoor_ = distancesTo({doorTile}, Wrap::No);
    for (int y = mazeTiles.y; y < mazeTiles.bottom(); ++y) {
        for (const Point tile : {Point{-1, y}, Point{mazeTiles.width, y}}) {
            if (isCorridor(tile)) {
                mouths_.push_back({tile, distancesTo({tile}, Wrap::No)});
            }
        }
    }
}

bool Maze::isCorridor(Point tile) const {
    return at(tile) != Tile::Wall && at(tile) != Tile::Door && at(tile) != Tile::House;
}

std::optional<Point> Maze::tileAhead(Point pixel, Direction heading) const {
    const Point offset = offsetFromCentre(pixel);
    if (!isCorridor(tileOf(pixel)) || along(offset, clockwise(heading)) != 0) {
        return std::nullopt;
    }
    const Point ahead = along(offset, heading) < 0 ? tileOf(pixel) : nextTile(tileOf(pixel), heading);
    return exits(ahead).has(opposite(heading)) ? std::optional(ahead) : std::nullopt;
}

Distances Maze::distancesTo(std::vector<Point> goals, Wrap wrap) const {
    Distances distances(unreachable);
    for (const Point goal : goals) {
        distances[goal] = 0;
    }
    std::vector<Point> queue = std::move(goals);
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Point tile = queue[head];
        for (const Direction direction : directions) {
            const Point next = nextTile(tile, direction);
            const bool allowed = wrap == Wrap::ThroughTunnels || next == tile + unit(direction);
            if (allowed && exits(tile).has(direction) && distances[next] == unreachable) {
                distances[next] = distances[tile] + 1;
                queue.push_back(next);
            }
        }
    }
    return distances;
}

Direction Maze::shortestWay(Point tile, Direction heading, const Distances& distances) const {
    return exits(tile).onward(heading).cheapest([&](Direction way) -> int { return distances[nextTile(tile, way)]; });
}

std::string mazeAsset(int number) {
    return fmt::format("mazes/{}.txt", number);
}

const Mazes& loadMazes(cellcade::Resources& resources) {
    return resources.shared("mazes", [&] {
        Mazes mazes;
        for (int number = 1; number <= mazeCount; ++number) {
            const std::string& text = resources.asset(mazeAsset(number));
            try {
                mazes.push_back(Maze::parse(text));
            } catch (const Error& fault) {
                throw Error("maze {} cannot be played: {}", number, fault.what());
            }
        }
        return mazes;
    });
}

} // namespace pacman
