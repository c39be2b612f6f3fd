#include "cube/search/symmetry.hpp"

#include <algorithm>
#include <bit>

namespace cube::search {
namespace {

using enum Face;

constexpr std::array<std::array<Face, 3>, cornerCount> cornerFaces{
    {{U, R, F}, {U, F, L}, {U, L, B}, {U, B, R}, {D, F, R}, {D, L, F}, {D, B, L}, {D, R, B}}};
constexpr std::array<std::array<Face, 2>, edgeCount> edgeFaces{
    {{U, R}, {U, F}, {U, L}, {U, B}, {D, R}, {D, F}, {D, L}, {D, B}, {F, R}, {F, L}, {B, L}, {B, R}}};

constexpr Face imageOf(Face face, int symmetry) {
    using FaceMap = std::array<Face, faceCount>;
    constexpr std::array<FaceMap, 4> reflections{
        {{D, R, F, U, L, B}, {U, L, F, D, R, B}, {U, R, B, D, L, F}, {U, F, R, D, B, L}}};
    constexpr FaceMap tilt{R, F, U, L, B, D};
    for (int bit = 0; bit < 4; ++bit) {
        if ((symmetry >> bit & 1) != 0) {
            face = reflections[bit][static_cast<int>(face)];
        }
    }
    for (int times = symmetry / Symmetry::uprightCount; times > 0; --times) {
        face = tilt[static_cast<int>(face)];
    }
    return face;
}

} // namespace

Symmetry::Symmetry(int number) {
    const bool mirrored = std::popcount(static_cast<unsigned>(number % uprightCount)) % 2 != 0;
    for (int index = 0; index < turnCount; ++index) {
        const auto turn = static_cast<Turn>(index);
        turns_[index] = turnOf(imageOf(faceOf(turn), number), quartersOf(mirrored ? cube::inverse(turn) : turn));
    }

    const auto mapPlaces = [number](const auto& places, auto& images) {
        for (std::size_t from = 0; from < places.size(); ++from) {
            auto faces = places[from];
            for (Face& face : faces) {
                face = imageOf(face, number);
            }
            const auto to = std::find_if(places.begin(), places.end(), [&](const auto& place) {
                return std::is_permutation(place.begin(), place.end(), faces.begin());
            });
            images[from].place = to - places.begin();
            for (std::size_t sticker = 0; sticker < faces.size(); ++sticker) {
                images[from].stickers[sticker] = std::find(to->begin(), to->end(), faces[sticker]) - to->begin();
            }
        }
    };
    mapPlaces(cornerFaces, corners_);
    mapPlaces(edgeFaces, edges_);

    const auto returns = [&](Face face) { return imageOf(imageOf(face, number), inverse_) == face; };
    while (!returns(U) || !returns(R) || !returns(F)) {
        ++inverse_;
    }
}

const Symmetry& Symmetry::numbered(int number) {
    static const auto all = []<int... numbers>(std::integer_sequence<int, numbers...>) {
        return std::array{Symmetry(numbers)...};
    }(std::make_integer_sequence<int, count>());
    return all[number];
}

TurnSet distinctTurns(const Cubies& cube, int symmetryCount) {
    TurnSet turns = allTurns;
    for (int number = 1; number < symmetryCount; ++number) {
        const Symmetry& symmetry = Symmetry::numbered(number);
        if (symmetry(cube) == cube) {
            for (const Turn turn : Each(turns)) {
                turns &= symmetry(turn) < turn ? ~only(turn) : allTurns;
            }
        }
    }
    return turns;
}

} // namespace cube::search
