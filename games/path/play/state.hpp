#pragma once

#include "path/play/jobs.hpp"

namespace path {

/// What a drag does, unless it begins on the start or the end.
enum class Tool : std::uint8_t { Select, DrawWalls, DrawWeights };
inline constexpr std::array<std::string_view, 3> toolNames{"select", "walls", "weights"};

/// The live options.
struct Settings {
    static constexpr int fastest = 10'000'000;

    Plan plan;
    int stepsPerSecond = 1;
    Tool tool = Tool::Select;
    Ground weight = 2; ///< What the Weight button and tool paint.
};

/// The pointer, from a press until its release.
struct Drag {
    enum class Load : std::uint8_t { Start, End, Brush };

    Load load = Load::Brush;
    Ground brush = wall;
    Point last;
    bool edited = false; ///< A drag is one step of undo.

    void persist(cellcade::Archive& archive);
};

/// All that the window shows.
struct State {
    /// The step of a search that has been played out. It stays so while the map changes, so that the path follows.
    static constexpr int finished = INT32_MAX;

    Board board;
    Settings settings;
    int step = 0;
    bool running = false;
    std::vector<Range> selection;
    std::optional<Drag> drag;
    std::optional<Comparison> comparison;

    // The rest is derived, and not saved.

    /// Null at step 0, and while a large map is being searched.
    std::shared_ptr<const Trace> trace;
    /// Whether any cell costs more than 1.
    bool weighted = false;
    /// Where the game last put the selection.
    std::optional<Range> cursor;

    Problem problem() const { return {board, settings.plan}; }
    /// There must be a trace.
    int shownStep() const { return std::min(step, trace->lastStep()); }
    bool isOver() const { return trace && step >= trace->lastStep(); }
    /// Small maps are searched within one frame, and others by a job.
    bool isSmall() const { return board.cells.size().area() <= 100'000; }

    void persist(cellcade::Archive& archive);
};

} // namespace path
