#pragma once

#include "map/picture/layers.hpp"

#include <cellcade/task.hpp>

namespace map {

enum class Format : std::uint8_t { Png, Csv, Xlsx, Tmx };

inline constexpr std::array<std::string_view, 4> formatEndings{"png", "csv", "xlsx", "tmx"};

/// By its ending, in any letter case. Throws Error.
Format formatOf(std::string_view path);

struct Export {
    Format format = Format::Png;
    Layer layer = Layer::Terrain;
    /// For a PNG: whether it is shaded, and the pixels along one side of a cell.
    bool relief = true;
    int scale = 1;
    /// For TMX; see encodeTmx.
    std::string tileSetFile;

    /// Throws Error if a world of this size cannot be written so.
    void check(Size size) const;
    /// The bytes of the file. The height layer makes a 16-bit grey PNG, with the sea at 32768 and 4 steps to a metre.
    std::string encode(const World& world, cellcade::Task& task) const;
};

} // namespace map
