#include "cube/search/distances.hpp"

namespace cube::search {
namespace {

/// For each row, the columns that lie at one distance.
using Frontier = std::vector<std::vector<std::uint32_t>>;

/// Calls `visit` with each column of `row` that one turn takes into the frontier. Working towards a row, rather than
/// away from one, keeps the writes in cache and on one thread, and finds every copy of an entry in a row whose
/// representative is its own image.
template <class Columns, class Visit>
void forEachNeighbour(const Space<Columns>& space, const Frontier& frontier, int row, Visit visit) {
    for (const Turn turn : Each(space.turns)) {
        const auto [source, symmetry] = space.rows.member(space.rows.turned(space.rows.representative(row), turn));
        const int back = Symmetry::numbered(symmetry).inverse();
        const Turn undo = inverse(turn);
        const std::span<const std::uint32_t> columns = frontier[source];
        // Looking up a run of columns before any is written lets the look-ups overlap.
        std::array<std::uint32_t, 256> run;
        for (std::size_t first = 0; first < columns.size(); first += run.size()) {
            const std::size_t count = std::min(run.size(), columns.size() - first);
            for (std::size_t index = 0; index < count; ++index) {
                run[index] = space.columns.turned(space.columns.image(columns[first + index], back), undo);
            }
            visit(std::span(run).first(count));
        }
    }
}

/// Gives `value` to those of `columns` that have none yet, and moves them to the front. Returns how many they are.
std::size_t claim(std::byte* entries, std::span<std::uint32_t> columns, unsigned value) {
    std::size_t claimed = 0;
    for (const std::uint32_t column : columns) {
        const unsigned shift = column % 2 * 4;
        const auto pair = std::to_integer<unsigned>(entries[column / 2]);
        const auto isNew = static_cast<unsigned>((pair >> shift & 15) == 0);
        entries[column / 2] = static_cast<std::byte>(pair | (isNew * value) << shift);
        columns[claimed] = column;
        claimed += isNew;
    }
    return claimed;
}

} // namespace

void runRowsInTurn(int /*distance*/, int rowCount, const std::function<void(int)>& fill) {
    for (int row = 0; row < rowCount; ++row) {
        fill(row);
    }
}

template <class Columns>
DistanceTable::DistanceTable(const Space<Columns>& space, int horizon, const RowRunner& runRows)
    : pages_(space.size() / 2), horizon_(horizon) {
    const int rowCount = space.rows.classCount();
    Frontier frontier(rowCount);
    frontier[0] = {0};
    pages_.bytes()[0] = static_cast<std::byte>(horizon);
    for (int distance = 1; distance < horizon; ++distance) {
        Frontier next(rowCount);
        runRows(distance, rowCount, [&](int row) {
            std::byte* entries = &pages_.bytes()[row * space.columns.count() / 2];
            forEachNeighbour(space, frontier, row, [&](std::span<std::uint32_t> columns) {
                const std::size_t claimed = claim(entries, columns, horizon - distance);
                if (distance + 1 < horizon) {
                    next[row].insert(next[row].end(), columns.begin(), columns.begin() + claimed);
                }
            });
        });
        frontier = std::move(next);
    }
}

template DistanceTable::DistanceTable(const Space<FlipSlice>&, int, const RowRunner&);
template DistanceTable::DistanceTable(const Space<Coordinate>&, int, const RowRunner&);

} // namespace cube::search
