#include "cube/search/signpost_guide.hpp"

#include <cstring>

namespace cube::search {
namespace {

constexpr int distanceShift = 24;
constexpr std::uint32_t flipCount = FlipSlice::flipCount;

/// All the turns of each set of faces.
constexpr auto turnsOfFaces = [] {
    std::array<TurnSet, 1U << faceCount> sets{};
    for (unsigned faces = 1; faces < sets.size(); ++faces) {
        sets[faces] = sets[faces & (faces - 1)] | turnsOf(static_cast<Face>(std::countr_zero(faces)));
    }
    return sets;
}();

/// The turns after which the subgroup is at most `limit` turns away.
TurnSet turnsWithin(Signpost signpost, int limit) {
    const TurnSet rising = turnsOfFaces[signpost >> turnCount & 63];
    const std::array<TurnSet, 4> bySlack{0, signpost & ~rising, ~(signpost & rising), allTurns};
    return bySlack[std::clamp(limit - static_cast<int>(signpost >> distanceShift) + 2, 0, 3)] & allTurns;
}

/// A byte for each value of the flips, with the twists and the slice fixed. The loops over these become vector code.
using Strip = std::array<std::uint8_t, flipCount>;

Strip stripAt(Distances distances, std::uint32_t first) {
    Strip strip;
    const std::byte* pairs = &distances.bytes[first / 2];
    for (std::size_t pair = 0; pair < flipCount / 2; ++pair) {
        strip[2 * pair] = distances.horizon - std::to_integer<std::uint8_t>(pairs[pair] & std::byte{15});
        strip[2 * pair + 1] = distances.horizon - std::to_integer<std::uint8_t>(pairs[pair] >> 4);
    }
    return strip;
}

/// Where one turn leads from the strips of one row.
class Neighbours {
public:
    Neighbours(int row, Turn turn)
        : turn_(turn), member_(space_.rows.member(space_.rows.turned(space_.rows.representative(row), turn))) {
        const Coordinate& flips = space_.columns.flips();
        for (std::uint32_t flip = 0; flip < flipCount; ++flip) {
            flips_[flip] = flips.image(flips.turned(flip, turn), member_.symmetry);
        }
    }

    /// The distances after the turn, for the strip that begins at `column`.
    Strip of(Distances distances, std::uint32_t column) const {
        const std::uint32_t slice = space_.columns.turned(column, turn_) & ~(flipCount - 1);
        const std::uint32_t image = space_.columns.image(slice, member_.symmetry);
        const std::uint32_t offset = image % flipCount;
        const Strip source = stripAt(distances, member_.classNumber * FlipSlice::count() + image - offset);
        Strip strip;
#pragma GCC unroll 8
        for (std::uint32_t flip = 0; flip < flipCount; ++flip) {
            strip[flip] = source[flips_[flip] ^ offset];
        }
        return strip;
    }

private:
    Space<FlipSlice> space_ = cosetSpace();
    Turn turn_;
    ReducedCoordinate::Member member_;
    std::array<std::uint16_t, flipCount> flips_;
};

} // namespace

std::vector<Signpost> signpostsOfRow(Distances distances, int row) {
    std::vector<Neighbours> neighbours;
    for (const Turn turn : Each(allTurns)) {
        neighbours.emplace_back(row, turn);
    }
    std::vector<Signpost> signposts(FlipSlice::count());
    for (std::uint32_t column = 0; column < signposts.size(); column += flipCount) {
        const Strip here = stripAt(distances, row * FlipSlice::count() + column);
        // The three low bytes of the signposts, kept apart so that a vector holds as many as it can.
        std::array<Strip, 3> bytes{};
        for (int turn = 0; turn < turnCount; ++turn) {
            const Strip there = neighbours[turn].of(distances, column);
            const int risingBit = turnCount + turn / 3;
            const std::uint8_t changes = 1U << (turn % 8);
            const std::uint8_t rises = 1U << (risingBit % 8);
            for (std::uint32_t flip = 0; flip < flipCount; ++flip) {
                bytes[turn / 8][flip] |= there[flip] != here[flip] ? changes : 0;
            }
            for (std::uint32_t flip = 0; flip < flipCount; ++flip) {
                bytes[2][flip] |= there[flip] > here[flip] ? rises : 0;
            }
        }
        Signpost* strip = &signposts[column];
        for (std::size_t flip = 0; flip < flipCount; ++flip) {
            strip[flip] = bytes[0][flip] | bytes[1][flip] << 8 | bytes[2][flip] << 16 | here[flip] << distanceShift;
        }
    }
    return signposts;
}

SignpostGuide::SignpostGuide(const CheckedFile& file) : file_(file) {
    for (int symmetry = 0; symmetry < Symmetry::uprightCount; ++symmetry) {
        const Symmetry& back = Symmetry::numbered(Symmetry::numbered(symmetry).inverse());
        for (int part = 0; part < 3; ++part) {
            for (TurnSet six = 0; six < 64; ++six) {
                for (const Turn turn : Each(six << (6 * part))) {
                    unmappings_[symmetry][part][six] |= only(back(turn));
                }
            }
        }
    }
}

int SignpostGuide::distance(Coset coset) const {
    return static_cast<int>(read(space_.indexOf(coset)) >> distanceShift);
}

void SignpostGuide::answer(std::span<Question> questions, int turnsLeft, Early early) const {
    std::array<std::uint32_t, batchSize> indices;
    for (std::size_t number = 0; number < questions.size(); ++number) {
        indices[number] = space_.indexOf(questions[number].pair);
        __builtin_prefetch(&file_.content()[indices[number] * sizeof(Signpost)]);
    }
    for (std::size_t number = 0; number < questions.size(); ++number) {
        Question& question = questions[number];
        const Signpost signpost = read(indices[number]);
        const Unmapping& unmapping = unmappings_[space_.rows.member(question.pair.first).symmetry];
        const auto unmapped = [&](TurnSet set) {
            return unmapping[0][set & 63] | unmapping[1][set >> 6 & 63] | unmapping[2][set >> 12];
        };
        question.turns &= unmapped(turnsWithin(signpost, turnsLeft - 1));
        if (early == Early::Find) {
            question.early |= question.turns & unmapped(turnsWithin(signpost, turnsLeft - 2));
        }
    }
}

Signpost SignpostGuide::read(std::uint32_t index) const {
    const std::size_t offset = index * sizeof(Signpost);
    file_.check(offset);
    Signpost signpost = 0;
    std::memcpy(&signpost, &file_.content()[offset], sizeof signpost);
    return signpost;
}

} // namespace cube::search
