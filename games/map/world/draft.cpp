#include "map/world/draft.hpp"

#include <cellcade/batch.hpp>
#include <cellcade/error.hpp>

namespace map {

void forEachRow(cellcade::Task& task, Size size, const std::function<void(int y)>& work) {
    constexpr int cellsPerPiece = 1 << 18;
    const int rows = std::max(1, cellsPerPiece / size.width);
    const auto doPiece = [&](int first) {
        const std::function<void(int y)> own = work; // NOLINT(performance-unnecessary-copy-initialization): has state
        for (int y = first; y < std::min(first + rows, size.height); ++y) {
            own(y);
        }
        return true;
    };
    if (rows >= size.height) {
        doPiece(0); // Too little to wake other threads for.
    } else {
        int next = 0;
        cellcade::pipeline(
            task, [&] { return next < size.height ? std::optional(std::exchange(next, next + rows)) : std::nullopt; },
            doPiece, [](bool /*done*/) {});
    }
    if (task.cancelled()) {
        throw cellcade::Error("stopped");
    }
}

Draft::Draft(const Recipe& from, cellcade::Task& within)
    : recipe(from),
      surface(from.surface()),
      task(&within),
      terrain(surface.size, Terrain::Ocean),
      height(surface.size, -2000),
      temperature(surface.size, 15),
      moisture(surface.size, 50),
      river(surface.size, Flow::None) {}

} // namespace map
