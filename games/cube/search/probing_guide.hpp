#pragma once

#include "cube/search/distances.hpp"
#include "cube/search/guide.hpp"

namespace cube::search {

/// The guide of the small tables. It tries each turn, and looks up the distance of the result.
class ProbingGuide final : public Guide {
public:
    /// `distances` are of cosetSpace(), and must outlive this.
    explicit ProbingGuide(Distances distances) : distances_(distances) {}

    int distance(Coset coset) const override;
    void answer(std::span<Question> questions, int turnsLeft, Early early) const override;

private:
    const Coordinates& coordinates_ = coordinates();
    Space<FlipSlice> space_ = cosetSpace();
    Distances distances_;
};

} // namespace cube::search
