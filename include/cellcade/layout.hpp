#pragma once

#include <cellcade/color.hpp>
#include <cellcade/geometry.hpp>

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace cellcade {

/// The widths of a sheet's columns or the heights of its rows, in pixels at 100% zoom.
class Lengths {
public:
    /// `leading` gives the first few their own lengths.
    Lengths(int usual, std::initializer_list<int> leading = {}) : usual_(usual), leading_(leading) {}

    void set(int index, int length) {
        leading_.resize(std::max<std::size_t>(leading_.size(), index + 1), usual_);
        leading_[index] = length;
    }

    int usual() const { return usual_; }
    std::span<const int> leading() const { return leading_; }

    bool operator==(const Lengths&) const = default;

private:
    int usual_;
    std::vector<int> leading_;
};

enum class Fit : std::uint8_t {
    Whole, ///< A board: scaled until all of it shows. About 1200 by 540 shows at 100% in a 1280 by 720 window.
    Width, ///< A list: shown at 100%, or smaller if it is too wide, and scrolled down.
    None,  ///< Shown at 100%, and scrolled both ways.
};

enum class GridLines : std::uint8_t {
    Unfilled,   ///< Between cells that have no fill.
    Everywhere, ///< Over fills too, once zoomed in: for pictures with a cell to a pixel.
    None,
};

/// How a sheet sits in the window and on paper.
struct Layout {
    Lengths columns = 80;
    Lengths rows = 24;
    Fit fit = Fit::Whole;
    GridLines gridLines = GridLines::Unfilled;

    /// This column, and this row, grow to take up the room that is left once the sheet fits.
    std::optional<int> stretchColumn;
    std::optional<int> stretchRow;

    /// The name of a sheet to show in a pane on the right while this one is in front. The pane gets the width that
    /// this sheet leaves, and no less than two thirds of its own.
    std::string beside;
    /// Puts that pane underneath instead, for a sheet that needs all of the width. It gets the height that this sheet
    /// leaves, and no less than its own.
    bool paneBeneath = false;
    /// A hidden sheet has no tab, but can be shown beside another, printed and exported.
    bool hidden = false;

    /// Whether arrows, Enter, Tab and the like go to the game's actions instead of moving the selection. The first
    /// sheet always takes them. Other keys reach the game from every sheet.
    bool takesKeys = false;
    /// Whether dragging only sends Pointer events, as for painting, instead of also selecting a range.
    bool takesDrags = false;
    /// Whether the game gets Selected.
    bool reportsSelection = false;
    /// Whenever this changes, the selection moves there and is scrolled into view.
    std::optional<Range> cursor;

    /// Rows to a printed page; 0 for as many as fit.
    int rowsPerPage = 0;

    bool operator==(const Layout&) const = default;
};

} // namespace cellcade
