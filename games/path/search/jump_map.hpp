#pragma once

#include "path/search/open_list.hpp"

#include <optional>
#include <span>

namespace path {

/// A leg that goes diagonally and then straight, as far as a corner at which a path may have to turn.
struct Jump {
    Node corner : 30;
    Way way : 2; ///< Of its straight part.
    std::uint16_t x;
    std::uint16_t y;

    Point cell() const { return {x, y}; }
};

/// An unweighted map as bits, for jump point search (Harabor and Grastien) with eight neighbours and no corner cutting.
///
/// Of the many equal paths across open ground, only the one that takes its diagonal steps first is followed. It need
/// turn only at a corner: an open cell that a wall touches diagonally, and on neither side next to that. The corners
/// are numbered row by row, and are the only nodes.
class JumpMap {
public:
    explicit JumpMap(const Weights& weights);

    Node cornerCount() const { return static_cast<Node>(corners_.size()); }
    Point corner(Node node) const { return corners_[node]; }
    std::optional<Node> cornerAt(Point cell) const;
    /// `cell` may be one step off the map.
    bool isOpen(Point cell) const { return rows_.isOpen(rows_.bit(cell.y, cell.x)); }

    /// Appends the jumps that go on from a corner, for a path that came by `arrival`; from any cell for `noWay`.
    void scan(Point from, Way arrival, std::vector<Jump>& jumps) const;
    /// Whether a path that goes the straight way `arrival` stops at this corner.
    bool stopsAt(Point corner, Way arrival) const;

    /// The open cells in line with one cell, which decide quickly whether a leg can end there.
    struct Cross {
        Point centre;
        Range box; ///< Just holds them.
    };
    Cross crossAt(Point centre) const;

    /// Whether the leg from `from` to the centre of the cross is clear.
    bool sees(Point from, const Cross& cross) const {
        const Point gap = cross.centre - from;
        const int diagonals = std::min(std::abs(gap.x), std::abs(gap.y));
        const Point step{gap.x < 0 ? -1 : 1, gap.y < 0 ? -1 : 1};
        const Point knee = from + step * diagonals;
        // The knee is in the centre's row or column, so it is on the cross if it is in the box. Four tests
        // would each be hard to predict; the sign of all four is not.
        const Range box = cross.box;
        const int outside =
            (knee.x - box.x) | (box.right() - 1 - knee.x) | (knee.y - box.y) | (box.bottom() - 1 - knee.y);
        return outside >= 0 && isClear(from, step, diagonals);
    }

private:
    /// The map's rows, or its columns, inside a rim of walls, each as whole words of bits.
    class Lines {
    public:
        Lines(int count, int length);

        std::size_t bit(int line, int place) const { return (line + 1) * bitsInLine_ + place + rim; }
        bool isOpen(std::size_t bit) const { return (open_[bit / 64] >> bit % 64 & 1) != 0; }
        std::uint64_t& word(int line, int place) { return open_[bit(line, place) / 64]; }
        /// Call once the open cells are in.
        void findStops();
        /// The corners among 64 cells.
        std::uint64_t corners(std::size_t word) const { return (forward_[word] | backward_[word]) & open_[word]; }
        std::size_t wordCount() const { return open_.size(); }
        Point placeOf(std::size_t bit) const;
        /// From `bit` to the next wall or corner that stops a path going the way of `sign`.
        int distanceToStop(std::size_t bit, int sign) const;
        /// The open cells from `bit` to the next wall.
        int room(std::size_t bit, int sign) const;

    private:
        static constexpr int rim = 64;

        std::size_t bitsInLine_;
        std::vector<std::uint64_t> open_;
        std::vector<std::uint64_t> forward_;
        std::vector<std::uint64_t> backward_;
    };

    bool canStep(Point from, Point diagonal) const;
    bool isClear(Point from, Point diagonal, int steps) const;
    /// Whether a wall on the side `turn` has just ended, for a path that came by `arrival`.
    bool opensUp(Point cell, Way arrival, Way turn) const;
    Node cornersBefore(std::size_t bit) const;
    template <Way Straight>
    void scanStraight(Point from, std::vector<Jump>& jumps) const;
    /// Along the diagonal that is clockwise of `Straight`, and straight on from each of its cells.
    template <Way Straight>
    void scanDiagonal(Point from, std::vector<Jump>& jumps) const;
    /// What `scan` does for one way of arrival or, if `allRound`, a quarter of what it does for a start.
    template <Way Arrival>
    void scanOn(Point from, bool allRound, std::vector<Jump>& jumps) const;

    Lines rows_;
    Lines columns_;
    std::vector<Point> corners_;
    /// For each word of `rows_`.
    std::vector<Node> cornersBeforeWord_;
};

/// Every scan of a JumpMap, made once, for when there are many queries.
class JumpTable {
public:
    /// None if it would take more than 128 MB.
    static std::optional<JumpTable> of(const JumpMap& map);

    std::span<const Jump> from(Node corner, Way arrival) const {
        const std::size_t list = corner * straightWays + arrival;
        return {jumps_.data() + firsts_[list], jumps_.data() + firsts_[list + 1]};
    }

private:
    std::vector<std::uint32_t> firsts_;
    std::vector<Jump> jumps_;
};

} // namespace path
