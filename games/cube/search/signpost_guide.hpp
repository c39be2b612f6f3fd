#pragma once

#include "cube/search/checked_file.hpp"
#include "cube/search/distances.hpp"
#include "cube/search/guide.hpp"

namespace cube::search {

/// A coset's distance, and what each turn does to it. Bits 0 to 17 are the turns that change the distance. The four
/// positions of a face are all one turn apart, so those changes go the same way: bits 18 to 23 are the faces on which
/// they go up. The distance is in the top byte.
using Signpost = std::uint32_t;

/// The signposts of one row of cosetSpace(), from its distances.
std::vector<Signpost> signpostsOfRow(Distances distances, int row);

/// The guide of the large tables. One look-up answers for all 18 turns. Its methods throw Damaged.
class SignpostGuide final : public Guide {
public:
    /// `file` begins with a signpost for each index of cosetSpace(), and must outlive this.
    explicit SignpostGuide(const CheckedFile& file);

    int distance(Coset coset) const override;
    void answer(std::span<Question> questions, int turnsLeft, Early early) const override;

private:
    /// Six turns at a time, a set of turns in a representative's frame as the set in the frame of its image.
    using Unmapping = std::array<std::array<TurnSet, 64>, 3>;

    Signpost read(std::uint32_t index) const;

    const CheckedFile& file_;
    Space<FlipSlice> space_ = cosetSpace();
    std::array<Unmapping, Symmetry::uprightCount> unmappings_{};
};

} // namespace cube::search
