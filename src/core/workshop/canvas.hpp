#pragma once

#include "core/workshop/drafts.hpp"

namespace cellcade::core {

/// Sprites or tile maps laid out on one sheet, each a named range whose cells are the letters of its text.
class Canvas {
public:
    /// Throws Error if a file of sprites cannot be read.
    Canvas(const Editable& editable, const Drafts& drafts);

    const std::vector<Editable::Tile>& brushes() const { return brushes_; }
    Sheet& addSheet(Workbook& book, const std::string& name) const;

    /// The index of the brush that the cell is painted with. None outside the ranges.
    std::optional<int> brushAt(Point cell) const;
    void paint(Point cell, int brush, Drafts& drafts);
    /// Paints rows of letters from `cell` on, within its range. Throws Error, and paints nothing, for an unknown one.
    void type(Point cell, std::string_view text, Drafts& drafts);
    /// The file that the cell belongs to. Null outside the ranges.
    const std::string* fileAt(Point cell) const;

private:
    struct Patch {
        std::string name;
        std::string file;
        std::size_t firstLine;
        Range range;
    };

    void addSprites(const std::string& file, const std::string& text);
    void addMap(const std::string& file);
    void arrange();
    const Patch* patchAt(Point cell) const;
    /// Where in its line the cell's letter stands.
    std::size_t columnOf(const Patch& patch, Point cell) const;
    void paintPatch(Sheet& sheet, const Patch& patch, Range wanted) const;

    bool sprites_;
    std::vector<Editable::Tile> brushes_;
    std::vector<Patch> patches_;
    std::map<std::string, std::vector<std::string>> lines_;
    Size size_;
};

} // namespace cellcade::core
