#pragma once

#include "cube/search/probing_guide.hpp"
#include "cube/search/signpost_guide.hpp"

namespace cube::search {

/// What the searches consult. Small and large tables differ only in speed: they lead to the same answers.
struct Tables {
    const Guide& guide;
    Distances cornerEdge;
    Distances cornerSlice;
};

/// Tables that are quick to build, because they know only the surroundings of the goal.
class SmallTables {
public:
    SmallTables();

    Tables tables() const { return {guide_, cornerEdge_.distances(), cornerSlice_.distances()}; }

private:
    ProbingGuide<FlipSlice> guide_;
    DistanceTable cornerEdge_;
    DistanceTable cornerSlice_;
};

/// A second opinion for the exhaustive search, on the pairs of placesOf(). Few cubes need it, so it is built apart.
class PlaceTables {
public:
    PlaceTables();
    PlaceTables(const PlaceTables&) = delete;
    PlaceTables& operator=(const PlaceTables&) = delete;

    const ProbingGuide<Coordinate>& guide() const { return guide_; }

private:
    Coordinate sliceEdges_;
    ProbingGuide<Coordinate> guide_;
};

/// The tables in the cache.
class LargeTables {
public:
    /// The number rises with any change to the content.
    static constexpr std::string_view fileName = "tables-1.bin";

    /// Builds the file on all of the task's threads. False if cancelled. Throws Error if it cannot be written.
    static bool build(cellcade::Task& task);

    /// Throws Damaged, as may any search that uses the tables.
    explicit LargeTables(CheckedFile::Mapping mapping);
    LargeTables(const LargeTables&) = delete;
    LargeTables& operator=(const LargeTables&) = delete;

    Tables tables() const { return {guide_, cornerEdge_, cornerSlice_}; }
    const CheckedFile& file() const { return file_; }

private:
    CheckedFile file_;
    SignpostGuide guide_;
    Distances cornerEdge_;
    Distances cornerSlice_;
};

} // namespace cube::search
