#pragma once

#include "cube/search/distances.hpp"
#include "cube/search/guide.hpp"

namespace cube::search {

/// A guide that tries each turn, and looks up the distance of the result. It is quick to build, as it knows only what
/// lies inside its horizon.
template <class Columns>
class ProbingGuide final : public Guide {
public:
    ProbingGuide(const Space<Columns>& space, int horizon) : space_(space), table_(space, horizon) {}

    const Space<Columns>& space() const { return space_; }

    int distance(Pair pair) const override { return table_.distances()[space_.indexOf(pair)]; }
    void answer(std::span<Question> questions, int turnsLeft, Early early) const override;

private:
    Space<Columns> space_;
    DistanceTable table_;
};

} // namespace cube::search
