#include "cube/search/tables.hpp"

#include <cellcade/batch.hpp>

namespace cube::search {
namespace {

// Each step outwards costs about ten times the last to build, and spares the search one step taken blindly.
constexpr int smallCosetHorizon = 9;
constexpr int smallCornerEdgeHorizon = 10;
constexpr int largeCosetHorizon = 11;
constexpr int largeCornerEdgeHorizon = 12;
constexpr int cornerSliceHorizon = 15;
constexpr int placeHorizon = 8;

/// The parts of the file, in order, in bytes.
struct Layout {
    std::size_t signposts = cosetSpace().size() * sizeof(Signpost);
    std::size_t cornerEdge = cornerEdgeSpace().size() / 2;
    std::size_t cornerSlice = cornerSliceSpace().size() / 2;
};

/// A step of the build, which fills the progress bar from `start` to `end`.
struct Stage {
    cellcade::Task& task;
    double start;
    double end;
    std::string_view note;

    /// `make(row)` runs in parallel, and `use` gets the results in order.
    template <class Make, class Use>
    void forEachRow(int rowCount, Make make, Use use) const {
        int next = 0;
        int done = 0;
        cellcade::pipeline(
            task, [&] { return next < rowCount ? std::optional(next++) : std::nullopt; }, make,
            [&](const auto& result) {
                use(result);
                task.progress(start + (end - start) * ++done / rowCount, note);
            });
    }

    template <class Columns>
    DistanceTable measure(const Space<Columns>& space, int horizon) const {
        // Each distance takes several times as long as the one before.
        const auto reached = [&](int distance) {
            return start + (end - start) / (1 << (2 * (horizon - 1 - distance)));
        };
        const auto runRows = [&](int distance, int rowCount, const std::function<void(int)>& fill) {
            const auto fillRow = [&](int row) {
                fill(row);
                return row;
            };
            Stage{task, reached(distance - 1), reached(distance), note}.forEachRow(rowCount, fillRow, [](int) {});
        };
        return {space, horizon, runRows};
    }
};

void writeSignposts(cellcade::Task& task, CheckedWriter& writer) {
    const DistanceTable cosets =
        Stage{task, 0, 0.45, "measuring the first phase"}.measure(cosetSpace(), largeCosetHorizon);
    Stage{task, 0.45, 0.92, "writing the first phase"}.forEachRow(
        cosetSpace().rows.classCount(), [&](int row) { return signpostsOfRow(cosets.distances(), row); },
        [&](const std::vector<Signpost>& signposts) { writer.write(std::as_bytes(std::span(signposts))); });
}

} // namespace

SmallTables::SmallTables()
    : guide_(cosetSpace(), smallCosetHorizon),
      cornerEdge_(cornerEdgeSpace(), smallCornerEdgeHorizon),
      cornerSlice_(cornerSliceSpace(), cornerSliceHorizon) {}

PlaceTables::PlaceTables()
    : sliceEdges_(sliceEdgesCoordinate()), guide_({coordinates().cornerOrder, sliceEdges_, allTurns}, placeHorizon) {}

bool LargeTables::build(cellcade::Task& task) {
    CheckedWriter writer(task.create(task.cachePath(fileName)));
    writeSignposts(task, writer);
    const DistanceTable cornerEdge =
        Stage{task, 0.92, 0.98, "measuring the second phase"}.measure(cornerEdgeSpace(), largeCornerEdgeHorizon);
    if (task.cancelled()) {
        return false;
    }
    task.progress(0.98, "saving");
    writer.write(cornerEdge.distances().bytes);
    writer.write(DistanceTable(cornerSliceSpace(), cornerSliceHorizon).distances().bytes);
    writer.commit();
    return true;
}

LargeTables::LargeTables(CheckedFile::Mapping mapping)
    : file_(std::move(mapping), Layout().signposts + Layout().cornerEdge + Layout().cornerSlice),
      guide_(file_),
      cornerEdge_{file_.checked(Layout().signposts, Layout().cornerEdge), largeCornerEdgeHorizon},
      cornerSlice_{file_.checked(Layout().signposts + Layout().cornerEdge, Layout().cornerSlice), cornerSliceHorizon} {}

} // namespace cube::search
