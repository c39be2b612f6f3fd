#include "cube/text/sticker_layouts.hpp"

#include "cube/stickers/assembly.hpp"
#include "cube/stickers/words.hpp"

#include <cellcade/error.hpp>

#include <algorithm>

namespace cube {
namespace {

using cellcade::Error;
using Lines = std::span<const StickerLine>;
/// The nine letters of each face.
using FaceLetters = std::array<std::string, faceCount>;

/// "line 4: ", or nothing if lines have no numbers.
std::string placeOf(const StickerLine& line) {
    return line.number == 0 ? "" : fmt::format("line {}: ", line.number);
}

/// `letters` are in the order of the stickers.
WrittenCube decode(std::string_view letters, const StickerLine& firstLine) {
    const std::size_t face = letters.find_first_of("UFDL");
    const std::size_t colour = letters.find_first_of("WGYOKV");
    if (face != std::string_view::npos && colour != std::string_view::npos) {
        const std::size_t odd = std::max(face, colour);
        throw Error("{}sticker {} is {}, which mixes face letters ({}) with colour letters ({})", placeOf(firstLine),
                    odd + 1, letters[odd], faceLetters, colourLetters);
    }
    WrittenCube cube{.spelling = face == std::string_view::npos ? Spelling::Colours : Spelling::Faces};
    const std::string_view alphabet = cube.spelling == Spelling::Faces ? faceLetters : colourLetters;
    for (int sticker = 0; sticker < stickerCount; ++sticker) {
        cube.stickers[sticker] = static_cast<Colour>(alphabet.find(letters[sticker]));
    }
    return cube;
}

WrittenCube decode(const FaceLetters& faces, const StickerLine& firstLine) {
    std::string letters;
    for (const Face face : allFaces) {
        if (const std::size_t count = faces[indexOf(face)].size(); count != stickersPerFace) {
            throw Error("{}the {} face has {} stickers, not 9", placeOf(firstLine), wordFor(face), count);
        }
        letters += faces[indexOf(face)];
    }
    return decode(letters, firstLine);
}

/// Each letter belongs to the face that was named last.
FaceLetters byLabels(Lines lines) {
    FaceLetters faces;
    std::optional<Face> current;
    for (const StickerLine& line : lines) {
        auto label = line.labels.begin();
        for (int at = 0; at <= line.count(); ++at) {
            for (; label != line.labels.end() && label->at == at; ++label) {
                current = label->face;
            }
            if (at < line.count() && !current) {
                throw Error("{}either name every face or name none", placeOf(line));
            }
            if (at < line.count()) {
                faces[indexOf(*current)] += line.letters[at];
            }
        }
    }
    return faces;
}

/// Six rows of a spreadsheet, each with a face's letter in its first cell.
std::optional<FaceLetters> byFirstColumn(Lines lines) {
    FaceLetters faces;
    for (const StickerLine& line : lines) {
        const std::size_t face = faceLetters.find(line.letters.substr(0, 1));
        if (lines.size() != faceCount || line.count() != 1 + stickersPerFace || face >= faceCount ||
            !faces[face].empty()) {
            return std::nullopt;
        }
        faces[face] = line.letters.substr(1);
    }
    return faces;
}

/// Whether the lines make bands three high, with these numbers of faces side by side.
bool hasBands(Lines lines, std::initializer_list<int> widths) {
    return lines.size() == widths.size() * 3 && std::ranges::all_of(lines, [&](const StickerLine& line) {
               return line.count() == std::data(widths)[(&line - lines.data()) / 3] * 3;
           });
}

/// Reads bands three lines high. `order` names their faces, from left to right and then down.
WrittenCube byBands(Lines lines, std::string_view order) {
    FaceLetters faces;
    for (std::size_t top = 0; top < lines.size(); top += 3) {
        for (int left = 0; left < lines[top].count(); left += 3, order.remove_prefix(1)) {
            for (const StickerLine& line : lines.subspan(top, 3)) {
                faces[faceLetters.find(order.front())] += line.letters.substr(left, 3);
            }
        }
    }
    return decode(faces, lines.front());
}

/// Which of the four faces in `band` the face in `line` stands in line with. If its indent says nothing, the second.
int bandFaceBeside(const StickerLine& line, const StickerLine& band) {
    for (const int face : {0, 2, 3}) {
        if (line.columns.front() == band.columns[face * 3]) {
            return face;
        }
    }
    return 1;
}

/// A band of four faces with one above it and one below. The front is the face under the top.
WrittenCube byNet(Lines lines, int front, int overBottom) {
    std::string band = "FRBL";
    std::ranges::rotate(band, band.end() - front);
    WrittenCube cube = byBands(lines, "U" + band + "D");
    cube.stickers = cube.stickers.withFaceSpun(Face::D, overBottom - front + 4);
    return cube;
}

WrittenCube byNet(Lines lines) {
    // The first line's indent is often lost in copying, so go by the lines next to the band.
    const int front = bandFaceBeside(lines[2], lines[3]);
    const int overBottom = bandFaceBeside(lines[6], lines[5]);
    const WrittenCube drawn = byNet(lines, front, overBottom);
    if (front == 0 && overBottom == 0 && !isSolvable(drawn.stickers)) {
        // Every indent may have been lost.
        if (const WrittenCube cross = byNet(lines, 1, 1); isSolvable(cross.stickers)) {
            return cross;
        }
    }
    return drawn;
}

void requireCount(Lines lines, int total) {
    const auto odd = std::ranges::find_if(lines, [](const StickerLine& line) { return line.count() % 3 != 0; });
    const bool column = std::ranges::all_of(lines, [](const StickerLine& line) { return line.count() == 1; });
    if (lines.size() > 2 && !column && odd != lines.end()) {
        throw Error("{}this row has {} stickers, not {}", placeOf(*odd), odd->count(), intendedCount(odd->count()));
    }
    if (total != stickerCount) {
        throw Error("{}there are {} stickers, but a cube has 54", placeOf(lines.front()), total);
    }
}

} // namespace

WrittenCube readStickers(std::span<const StickerLine> lines) {
    std::string letters;
    for (const StickerLine& line : lines) {
        line.requireClean();
        letters += line.letters;
    }
    if (std::ranges::any_of(lines, [](const StickerLine& line) { return !line.labels.empty(); })) {
        return decode(byLabels(lines), lines.front());
    }
    if (const std::optional<FaceLetters> faces = byFirstColumn(lines)) {
        return decode(*faces, lines.front());
    }
    requireCount(lines, static_cast<int>(letters.size()));
    if (hasBands(lines, {1, 4, 1})) {
        return byNet(lines);
    }
    if (hasBands(lines, {1, 3, 1, 1})) {
        // In an upright cross the back hangs from the bottom, upside down.
        WrittenCube cube = byBands(lines, "ULFRDB");
        cube.stickers = cube.stickers.withFaceSpun(Face::B, 2);
        return cube;
    }
    if (hasBands(lines, {6})) {
        const WrittenCube sideBySide = byBands(lines, faceLetters);
        return isSolvable(decode(letters, lines.front()).stickers) ? decode(letters, lines.front()) : sideBySide;
    }
    return decode(letters, lines.front());
}

std::string toNet(const WrittenCube& cube) {
    const std::string letters = cube.stickers.toText(cube.spelling);
    std::string net;
    for (const std::string_view band : {" U", "LFRB", " D"}) {
        for (int row = 0; row < 3; ++row) {
            for (const char face : band) {
                net += face == ' ' ? "   " : letters.substr(stickerOn(allFaces[faceLetters.find(face)], row * 3), 3);
                net += ' ';
            }
            net.back() = '\n';
        }
    }
    return net;
}

} // namespace cube
