#include "cube/text/entries.hpp"
#include "samples.hpp"
#include "support/catch.hpp"

#include <cellcade/error.hpp>
#include <cellcade/text.hpp>

using namespace cube;

namespace {

std::string expanded(std::string_view text) {
    try {
        return toText(parseMoves(text));
    } catch (const cellcade::Error& error) {
        return error.what();
    }
}

/// Each entry as face letters, or as its error.
std::vector<std::string> entriesIn(std::string_view text, ReadAs readAs = ReadAs::Either) {
    EntrySplitter splitter(readAs);
    std::vector<std::string> entries;
    const auto collect = [&] {
        while (const std::optional<Entry> entry = splitter.take()) {
            try {
                entries.push_back(entry->read().stickers.toText(Spelling::Faces));
            } catch (const cellcade::Error& error) {
                entries.emplace_back(error.what());
            }
        }
    };
    for (const std::string_view line : cellcade::splitLines(text)) {
        splitter.add(line);
        collect();
    }
    splitter.finish();
    collect();
    return entries;
}

std::string lettersAfter(std::string_view moves) {
    return scrambled(moves).toText(Spelling::Faces);
}

constexpr std::string_view sampleMoves = "R U F' L2 D B' R2 U' F D2 L";

/// Fills in a picture of the sample cube. "U0" stands for the top row of U, with `gap` between its stickers.
std::string drawn(std::string_view picture, std::string_view gap = "", const Stickers& cube = scrambled(sampleMoves)) {
    const std::string letters = cube.toText(Spelling::Colours);
    std::string text;
    for (std::size_t at = 0; at < picture.size(); ++at) {
        const std::size_t face = faceLetters.find(picture[at]);
        if (face == std::string_view::npos || picture.substr(at + 1, 1).find_first_of("012") != 0) {
            text += picture[at];
            continue;
        }
        const std::size_t first = face * stickersPerFace + static_cast<std::size_t>(picture[++at] - '0') * 3;
        text += fmt::format("{1}{0}{2}{0}{3}", gap, letters[first], letters[first + 1], letters[first + 2]);
    }
    return text;
}

constexpr std::string_view faceALine = "U0U1U2\nR0R1R2\nF0F1F2\nD0D1D2\nL0L1L2\nB0B1B2\n";
constexpr std::string_view net =
    "    U0\n    U1\n    U2\nL0 F0 R0 B0\nL1 F1 R1 B1\nL2 F2 R2 B2\n    D0\n    D1\n    D2\n";

using Texts = std::vector<std::string>;

} // namespace

TEST_CASE("notation is written out") {
    const auto [text, moves] = GENERATE(table<std::string, std::string>({
        {"", ""},
        {"RUR'U2", "R U R' U2"},
        {"R, U,R';F", "R U R' F"},
        {"Rw Uw' f2 m E' S2 X y' z2", "r u' f2 M E' S2 x y' z2"},
        {"R2' R'2 R3 R4 R1 Ri R5'", "R2 R2 R' R R' R'"},
        {"(R U)2 (R U)' {F}2'", "R U R U U' R' F' F'"},
        {"(R)x3 (U) x3 (F)*2 (D) × 2 (L)^2 2(B)", "R R R U U U F F D D L L B B"},
        {"(R U) x2 (F)x", "R U x2 F x"},
        {"[R, U]", "R U R' U'"},
        {"[F: [R, U]]", "F R U R' U' F'"},
        {"[F: R, U]", "F R U R' U' F'"},
        {"F D:[R,U]", "F D R U R' U' D' F'"},
        {"F: R\nU", "F R F' U"},
        {"[(R, U), D]'", "D R U D' U' R'"},
        {"[r] [l] [d'] [R]", "x x' y R"},
        {"R // F\nU /* L\n */ D # B", "R U D"},
        {"R’\u00a0U′ F` D´ L\u200b‘ B² R⁻¹", "R' U' F' D' L' B2 R'"},
        {"Ｒ＇\u3000Ｕ２", "R' U2"},
        {"R&#39;&nbsp;U&rsquo;", "R' U'"},
        {"“R U’”", "R U'"},
        {"12. R U (2f)", "R U"},
        {"Scramble: R U\nLast layer: F", "R U F"},
        {"Cross: D\nF2L: R U\n  F2L 2: L\n3. ZBLL: B", "D R U L B"},
        {"F2 L: R", "F2 L R L' F2"},
        {"R // https://example.org", "R"},
    }));
    CAPTURE(text);
    CHECK(expanded(text) == moves);
}

TEST_CASE("an error in notation names its place") {
    const auto [text, start] = GENERATE(table<std::string, std::string>({
        {"R U Q", "column 5: “Q” is not a move"},
        {"R’ é", "column 4: “é” is not a move"},
        {"R\nU (F", "line 2, column 3: “(” is never closed"},
        {"(R]", "column 1: “(” is never closed"},
        {"R U)", "column 4: “)” closes nothing"},
        {"[R, U, F]", "column 6: a commutator has only one comma"},
        {"R 2", "column 3: a number must"},
        {"R '", "column 3: “'” must come straight after"},
        {"R\" U\"", "column 2: “\"” is ambiguous"},
        {"(R U)x2", "column 6: “x2” is ambiguous"},
        {"R /* U", "column 3: “/” is not a move"},
        {"R Q: [U, F]", "column 3: “Q”"},
        {"FB: R U", "column 1: “FB:” is ambiguous"},
        {"R U R' U' x6", "column 11: to repeat moves, put them in brackets"},
        {"https://example.org/?alg=R_U", "column 1: “h” is not a move"},
        {"R99999999999", "column 2: a count may be at most"},
    }));
    CAPTURE(text);
    CHECK(expanded(text).substr(0, start.size()) == start);
}

TEST_CASE("notation has limits") {
    const auto nested = [](int depth) { return std::string(depth, '(') + "R" + std::string(depth, ')'); };
    CHECK(expanded(nested(nestingLimit)) == "R");
    CHECK(expanded(nested(nestingLimit + 1)).ends_with("at most 100 deep"));
    CHECK(expanded(std::string(100'000, ':')).ends_with("at most 100 deep"));
    CHECK(parseMoves("(R U)500000").size() == moveLimit);
    CHECK(expanded("(R U)500000 F").ends_with("more than 1000000 moves"));
    CHECK(expanded("(((R)1000)1000)1000").ends_with("more than 1000000 moves"));
    CHECK(expanded("((R)600000)0 ((R)600000)0").ends_with("more than 1000000 moves"));
}

TEST_CASE("stickers are read in every layout") {
    const std::string letters = lettersAfter(sampleMoves);
    const Stickers cube = scrambled(sampleMoves);
    std::string names;
    for (int sticker = 0; sticker < stickerCount; ++sticker) {
        names += cellcade::capitalized(nameOf(cube[sticker])) + (sticker % 9 == 8 ? "\n" : ", ");
    }
    const std::string text = GENERATE_COPY(values<std::string>({
        letters,
        cellcade::lowerCase(letters),
        "Stickers: " + letters + " // mine",
        "1,\"" + letters + "\"",
        names,
        toNet({cube, Spelling::Faces}),
        drawn("U0U1U2 R0R1R2 F0F1F2 D0D1D2 L0L1L2 B0B1B2", " "),
        drawn(faceALine),
        cellcade::lowerCase(drawn(faceALine)),
        "My cube\n\n" + drawn(faceALine) + "\n\n",
        drawn("U0\nU1\nU2\n\nR0\nR1\nR2\n\nF0\nF1\nF2\n\nD0\nD1\nD2\n\nL0\nL1\nL2\n\nB0\nB1\nB2", " "),
        drawn("F: F0 F1 F2\nB: B0 B1 B2\nU: U0 U1 U2\nD: D0 D1 D2\nL: L0 L1 L2\nR: R0 R1 R2"),
        drawn("Front face\nF0F1F2\nBack\nB0B1B2\nTop\nU0U1U2\nDown\nD0D1D2\nleft=L0L1L2\nRIGHT R0R1R2"),
        drawn("F,F0,F1,F2\nB,B0,B1,B2\nU,U0,U1,U2\nD,D0,D1,D2\nL,L0,L1,L2\nR,R0,R1,R2", ","),
        letters + ",from the attic",
        drawn("U0,U1,U2,seen from above\nR0,R1,R2,\nF0,F1,F2,\"checked, twice\"\nD0,D1,D2,note "
              "4\nL0,L1,L2,9.5\nB0,B1,B2,last,",
              ","),
        drawn("U0\nU1\nU2\n\nR0\nR1\nR2\nF0\nF1\nF2\nD0\nD1\nD2\nL0\nL1\nL2\nB0\nB1\nB2", "\n"),
        drawn(net),
        drawn(net).substr(4),
        "```text\n" + drawn(net) + "```",
        drawn("U0\nU1\nU2\nL0F0R0B0\nL1F1R1B1\nL2F2R2B2\nD0\nD1\nD2"),
        drawn("U0\nU1\nU2\nF0R0B0L0\nF1R1B1L1\nF2R2B2L2\nD0\nD1\nD2"),
        drawn("U0\nU1\nU2\nF0R0B0L0\nF1R1B1L1\nF2R2B2L2\n   D0\n   D1\n   D2", "", cube.withFaceSpun(Face::D, 3)),
        drawn("   U0\n   U1\n   U2\nL0F0R0\nL1F1R1\nL2F2R2\n   D0\n   D1\n   D2\n   B0\n   B1\n   B2", "",
              cube.withFaceSpun(Face::B, 2)),
        drawn("\t\t\tU0\t\t\n\t\t\tU1\n\t\t\tU2\nL0\tF0\tR0\tB0\nL1\tF1\tR1\tB1\nL2\tF2\tR2\tB2\n\t\t\tD0\n\t\t\tD1\n\t"
              "\t\tD2",
              "\t"),
        drawn("+---+\n    |U0|\n    |U1|\n    |U2|\n+---+---+\n|L0|F0|R0|B0|\n|L1|F1|R1|B1|\n|L2|F2|R2|B2|\n+---+\n    "
              "|D0|\n    |D1|\n    |D2|\n+---+"),
        drawn("U0;R0;F0;D0;L0;B0\nU1;R1;F1;D1;L1;B1\nU2;R2;F2;D2;L2;B2", ";"),
    }));
    CAPTURE(text);
    CHECK(entriesIn(text) == Texts{letters});
    CHECK(findStickers(text).value().stickers == cube);
}

TEST_CASE("a batch may mix scrambles and cubes") {
    const std::string letters = lettersAfter(sampleMoves);
    CHECK(entriesIn("R'\n\nR U F\nU\n" + letters + "\n" + drawn(net) + "\n" + drawn(faceALine) + drawn(faceALine) +
                    "F2") == Texts{lettersAfter("R'"), lettersAfter(""), lettersAfter("R U F"), lettersAfter("U"),
                                   letters, letters, letters, letters, lettersAfter("F2")});

    const std::string clockwise = "R U F D L B R U F D L B R U F D L B R U";
    CHECK(entriesIn(clockwise + "\n" + clockwise + "\n" + clockwise) == Texts(3, lettersAfter(clockwise)));
    CHECK(entriesIn(letters, ReadAs::AllMoves) == Texts{lettersAfter(letters)});
    CHECK(entriesIn("R U F", ReadAs::AllStickers) == Texts{"line 1: there are 3 stickers, but a cube has 54"});
    CHECK_FALSE(findStickers("y x' // inspection\nR U R\nF2"));
    CHECK_THROWS_AS(findStickers(letters + "\nR U'"), cellcade::Error);
}

TEST_CASE("stickers of the wrong number are never read as a scramble") {
    const std::string letters = lettersAfter(sampleMoves);
    std::string rows;
    for (int face = 0; face < faceCount; ++face) {
        rows += letters.substr(stickerOn(allFaces[face], 0), stickersPerFace) + "\n";
    }
    CHECK(entriesIn(letters.substr(1)) == Texts{"line 1: there are 53 stickers, but a cube has 54"});
    CHECK(entriesIn(letters + "U") == Texts{"line 1: there are 55 stickers, but a cube has 54"});
    CHECK(entriesIn(lettersAfter("").substr(0, 36)) == Texts{"line 1: there are 36 stickers, but a cube has 54"});
    CHECK(entriesIn(rows.substr(10)) == Texts{"line 1: there are 45 stickers, but a cube has 54"});
    CHECK(entriesIn(std::string(rows).erase(21, 1) + rows) == Texts{"line 3: this row has 8 stickers, not 9", letters});
    std::string column;
    for (const char letter : letters) {
        column += {letter, '\n'};
    }
    CHECK(entriesIn(column) == Texts{letters});
    CHECK(entriesIn(column.substr(2)) == Texts{"line 1: there are 53 stickers, but a cube has 54"});
    std::string narrow = rows;
    for (std::size_t row = faceCount; row > 0; --row) {
        narrow.erase(row * 10 - 2, 1);
    }
    CHECK(entriesIn(narrow) == Texts{"line 1: this row has 8 stickers, not 9"});
    CHECK(entriesIn(std::string(rows).insert(29, " (?)")).size() == 1);
    CHECK(entriesIn(rows + rows.substr(0, 10)) == Texts{letters, "line 7: there are 9 stickers, but a cube has 54"});
    CHECK(entriesIn(drawn(faceALine).substr(20)) == Texts{"line 1: there are 36 stickers, but a cube has 54"});
    CHECK(
        entriesIn(std::string(letters).replace(7, 1, "2")).at(0).starts_with("line 1, column 8: “2” is not a sticker"));
    CHECK(entriesIn(std::string(rows).replace(12, 1, "Q")).at(0).starts_with("line 2, column 3: “Q” is not a sticker"));
    CHECK(entriesIn(std::string(rows).replace(12, 1, "2")).at(0).starts_with("line 2, column 3: “2” is not a sticker"));
    CHECK(
        entriesIn(std::string(letters).replace(53, 1, "W")).at(0).starts_with("line 1: sticker 54 is W, which mixes"));
}
