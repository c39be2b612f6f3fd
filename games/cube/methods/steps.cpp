#include "cube/methods/steps.hpp"

#include "cube/stickers/words.hpp"

#include <cellcade/archive.hpp>
#include <cellcade/text.hpp>

namespace cube {
namespace {

struct StageWords {
    std::string_view title;
    std::string_view aim;
};

constexpr std::array<StageWords, 11> stageWords{{
    {"Fast", "Solves all layers at once"},
    {"Optimal", "Solves it in the fewest turns"},
    {"Pattern", "Makes the pattern"},
    {"1 Top cross", "Puts the four top edges home"},
    {"2 Top corners", "Completes the top layer"},
    {"3 Middle edges", "Completes two layers"},
    {"4 Turn over", "Brings the last layer to the top"},
    {"5 Last cross", "Makes a cross on top"},
    {"6 Last face", "Makes the top one colour"},
    {"7 Last corners", "Puts the last corners home"},
    {"8 Last edges", "Puts the last edges home"},
}};

constexpr std::array<Algorithm, 10> allAlgorithms{{
    {Stage::TopCorners, "Right lift", "R' D' R",
     "The corner is under its place at the front right, and the top's colour faces right. It also takes a wrong "
     "corner out of the top."},
    {Stage::TopCorners, "Front lift", "F D F'",
     "The corner is under its place at the front right, and the top's colour faces you. If that colour faces down, "
     "use either lift to turn it first."},
    {Stage::MiddleEdges, "Right slot", "R' D R D F D' F'",
     "The edge belongs at the front right. It waits at the bottom left, with the front's colour facing left. It also "
     "takes a wrong edge out of the slot."},
    {Stage::MiddleEdges, "Left slot", "L D' L' D' F' D F",
     "The mirror image: the edge belongs at the front left and waits at the bottom right, with the front's colour "
     "facing right."},
    {Stage::LastCross, "Line", "F R U R' U' F'", "The top shows a line from left to right, or only its centre."},
    {Stage::LastCross, "Hook", "F U R U' R' F'",
     "The top shows a hook that points to the back and the left. This is Line backwards."},
    {Stage::LastFace, "Fish", "R U R' U R U2 R'",
     "One corner faces up. Hold it at the front left: the last colour then faces you at the front right. With no "
     "corner "
     "or two facing up, use a Fish first to leave just one."},
    {Stage::LastFace, "Fish backwards", "R U2 R' U' R U' R'",
     "One corner faces up, but the Fish does not fit. Hold that corner at the back right."},
    {Stage::LastCorners, "Corner cycle", "R' F R' B2 R F' R' B2 R2",
     "Turn the top until just one corner is home, and hold that at the front left. The other three move clockwise."},
    {Stage::LastEdges, "Edge cycle", "F2 U L R' F2 L' R U F2",
     "Hold an edge that is home, if there is one, at the back. The other three move clockwise."},
}};

} // namespace

std::string_view titleOf(Stage stage) {
    return stageWords[static_cast<int>(stage)].title;
}

std::string_view aimOf(Stage stage) {
    return stageWords[static_cast<int>(stage)].aim;
}

std::string stageInWords(Stage stage) {
    return fmt::format("{}: {}", titleOf(stage), cellcade::lowerCase(aimOf(stage)));
}

std::span<const Algorithm> algorithms() {
    return allAlgorithms;
}

void Step::persist(cellcade::Archive& archive) {
    archive.field("move", move);
    archive.field("stage", stage, Stage::Quick, Stage::LastEdges);
    archive.field("algorithm", algorithm, 0, static_cast<int>(allAlgorithms.size()) - 1);
    archive.field("piece", piece, Colour::White, Colour::Violet);
}

Moves movesOf(const Steps& steps) {
    Moves moves;
    for (const Step& step : steps) {
        moves.push_back(step.move);
    }
    return moves;
}

std::string purposeOf(const Steps& steps, int index) {
    const Step& step = steps[index];
    if (step.stage < Stage::TopCross) {
        return "The cube may look mixed until the last few turns";
    }
    std::string doing = step.move.isRotation() ? "take hold for what comes next" : "line up";
    if (step.algorithm) {
        const Algorithm& algorithm = allAlgorithms[*step.algorithm];
        const auto length = std::ssize(cellcade::splitWords(algorithm.moves));
        int start = index;
        while (start > 0 && steps[start - 1].algorithm == step.algorithm) {
            --start;
        }
        doing = fmt::format("{}, {} of {}", algorithm.name, (index - start) % length + 1, length);
    } else if (step.stage == Stage::TopCross || step.stage == Stage::TurnOver) {
        doing.clear();
    }
    if (step.piece.empty()) {
        return cellcade::capitalized(doing);
    }
    std::string piece;
    for (const Colour colour : step.piece) {
        piece += fmt::format("{}{}", piece.empty() ? "" : "-", nameOf(colour));
    }
    return cellcade::capitalized(
        fmt::format("{} {}{}{}", piece, step.piece.size() == 2 ? "edge" : "corner", doing.empty() ? "" : ": ", doing));
}

} // namespace cube
