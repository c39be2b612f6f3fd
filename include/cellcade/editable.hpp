#pragma once

#include <cellcade/color.hpp>

#include <string>
#include <vector>

namespace cellcade {

/// Assets that the user can edit on a sheet which the engine adds. The game needs no code for it: after each edit the
/// engine constructs it from the edited text and loads the game in hand into that. So the constructor must read these
/// assets, through Context::resources, and throw Error with the reason if one is unplayable. The edit is then explained
/// and not used.
struct Editable {
    enum class Kind : std::uint8_t {
        Sprites, ///< A SpriteSet. Each sprite is a named range, painted from the set's colours.
        Tiles,   ///< A grid with one letter to a tile, and nothing else. It is painted from `tiles`.
        Table,   ///< CSV with a row of titles. Its cells are typed into.
    };

    struct Tile {
        char letter;
        std::string label;
        Color color;
    };

    std::string sheet;
    Kind kind = Kind::Sprites;
    /// Tiles may have several; the others have one.
    std::vector<std::string> files;
    std::vector<Tile> tiles;
    /// A few sentences, shown on the sheet.
    std::string help;
    /// Whether an edit can change the outcome, in which case its scores are kept in tables of their own.
    bool changesPlay = true;
};

} // namespace cellcade
