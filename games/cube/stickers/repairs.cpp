#include "cube/stickers/repairs.hpp"

#include "cube/stickers/assembly.hpp"
#include "cube/stickers/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace cube {
namespace {

/// Work with a screwdriver on the places `one` and `other`, which may be the same.
struct Repair {
    std::span<const int> one;
    std::span<const int> other;
    Stickers result;
};

/// Any of the `repairs` would do. On a cube that is nearly solved, prefer the one on the pieces that look wrong.
Repair likeliest(const std::vector<Repair>& repairs) {
    constexpr int nearlySolved = 44;
    return *std::ranges::max_element(repairs, {}, [](const Repair& repair) {
        const int right = std::popcount(repair.result.matching());
        return right < nearlySolved ? 0 : right;
    });
}

/// Moves the colours of one piece round it, clockwise by `steps`.
Repair turnInPlace(const Stickers& stickers, const auto& places, int steps) {
    std::vector<Repair> repairs;
    for (const auto& place : places) {
        Stickers result = stickers;
        for (std::size_t side = 0; side < place.size(); ++side) {
            result[place[(side + steps) % place.size()]] = stickers[place[side]];
        }
        repairs.push_back({place, place, result});
    }
    return likeliest(repairs);
}

Repair swapPair(const Stickers& stickers) {
    std::vector<Repair> repairs;
    const auto addPairsOf = [&](const auto& places) {
        for (const auto& one : places) {
            for (const auto& other : std::span(&one + 1, places.data() + places.size())) {
                Stickers result = stickers;
                for (std::size_t side = 0; side < one.size(); ++side) {
                    std::swap(result[one[side]], result[other[side]]);
                }
                repairs.push_back({one, other, result});
            }
        }
    };
    addPairsOf(edgeStickers);
    addPairsOf(cornerStickers);
    return likeliest(repairs);
}

/// How to spin each face's stickers, in quarters: two bits a face.
using Spins = int;

constexpr int quartersFor(Spins spins, Face face) {
    return spins >> (2 * indexOf(face)) & 3;
}

Stickers spun(Stickers stickers, Spins spins) {
    for (const Face face : allFaces) {
        stickers = stickers.withFaceSpun(face, quartersFor(spins, face));
    }
    return stickers;
}

/// Of the spins that make the cube solvable, one that touches the fewest faces.
std::optional<Spins> mendingSpins(const Stickers& stickers) {
    const auto facesTouched = [](Spins spins) {
        return std::ranges::count_if(allFaces, [&](Face face) { return quartersFor(spins, face) != 0; });
    };
    std::optional<Spins> best;
    for (Spins spins = 0; spins < 1 << (2 * faceCount); ++spins) {
        if ((!best || facesTouched(spins) < facesTouched(*best)) && isSolvable(spun(stickers, spins))) {
            best = spins;
        }
    }
    return best;
}

/// With the nine stickers of `face` and those of the opposite face in each other's place.
Stickers withFacesExchanged(Stickers stickers, Face face) {
    for (int place = 0; place < stickersPerFace; ++place) {
        std::swap(stickers[stickerOn(face, place)], stickers[stickerOn(opposite(face), place)]);
    }
    return stickers;
}

} // namespace

Fault parityFault(const Stickers& stickers, Spelling spelling) {
    std::vector<std::string> causes;
    std::vector<std::string> steps;
    Stickers mended = stickers;
    StickerSet touched = 0;
    const auto make = [&](const Repair& repair) {
        mended = repair.result;
        touched |= setOf(repair.one) | setOf(repair.other);
        return repair;
    };
    const auto showing = [&](std::span<const int> place) {
        return fmt::format("{} on the {} face", nameOf(mended[place[0]], spelling), wordFor(faceOfSticker(place[0])));
    };

    const Cubies cubies = *toCubies(stickers);
    if (hasSwappedPair(cubies)) {
        const Repair repair = make(swapPair(mended));
        causes.emplace_back("two pieces are swapped");
        steps.push_back(fmt::format("prise out the {} and the {} and swap them, to show {} and {}",
                                    placeInWords(repair.one[0]), placeInWords(repair.other[0]), showing(repair.one),
                                    showing(repair.other)));
    }
    if (hasFlippedEdge(cubies)) {
        const Repair repair = make(turnInPlace(mended, edgeStickers, 1));
        causes.emplace_back("an edge is flipped");
        steps.push_back(
            fmt::format("prise out the {} and put it back the other way round", placeInWords(repair.one[0])));
    }
    if (const int twist = netTwist(cubies); twist != 0) {
        const Repair repair = make(turnInPlace(mended, cornerStickers, 3 - twist));
        causes.emplace_back("a corner is twisted");
        steps.push_back(fmt::format("twist the {} {}, to show {}", placeInWords(repair.one[0]),
                                    twist == 1 ? "anticlockwise" : "clockwise", showing(repair.one)));
    }

    std::string advice = "if the colours are right, repair the real cube: ";
    for (const std::string& step : steps) {
        advice += &step == steps.data() ? step : ", then " + step;
    }
    return {.kind = Fault::Kind::Parity,
            .cause = listInWords(causes) + ", which no turns can put right",
            .advice = advice,
            .suspects = touched,
            .mend = Mend{"I have repaired my cube", mended}};
}

void suspectMisplacedFaces(Fault& fault, const Stickers& stickers) {
    for (const std::optional<Face> exchanged : {std::optional<Face>(), {Face::R}, {Face::U}, {Face::F}}) {
        const Stickers placed = exchanged ? withFacesExchanged(stickers, *exchanged) : stickers;
        const std::optional<Spins> spins = mendingSpins(placed);
        if (!spins) {
            continue;
        }
        std::vector<std::string> changes;
        fault.suspects = 0;
        if (exchanged) {
            changes.push_back(
                fmt::format("exchange the {} and {} faces", wordFor(*exchanged), wordFor(opposite(*exchanged))));
            fault.suspects = setOf(*exchanged) | setOf(opposite(*exchanged));
        }
        for (const Face face : allFaces) {
            if (const int quarters = quartersFor(*spins, face); quarters != 0) {
                changes.push_back(fmt::format("rotate the {} face {}", wordFor(face), wordsForQuarters(quarters)));
                fault.suspects |= setOf(face);
            }
        }
        fault.advice = fmt::format("a face was probably entered {}: all is well if you {}",
                                   exchanged ? "in the wrong place" : "sideways", listInWords(changes));
        fault.mend = {changes.size() == 1 ? changes.front() : "rotate those faces", spun(placed, *spins)};
        return;
    }
}

} // namespace cube
