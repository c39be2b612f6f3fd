#include "sudoku/rating/ladder.hpp"

#include <algorithm>

namespace sudoku {
namespace {

template <auto Find, auto... Arguments>
Found with(const Board& board) {
    return Find(board, Arguments...);
}

Found findSingleInBox(const Board& board) {
    return findHiddenSingle(board, allBoxes);
}

Found findSingleInLine(const Board& board) {
    return findHiddenSingle(board, allLines);
}

constexpr std::string_view hiddenSingle = "One digit has only one place left in a row, column or box.";
constexpr std::string_view pointing =
    "A digit's places in a box all lie on one line, so it leaves the rest of the line.";
constexpr std::string_view claiming =
    "A digit's places on a line all lie in one box, so it leaves the rest of the box.";
constexpr std::string_view naked = "Some cells of a row, column or box have just enough digits between them.";
constexpr std::string_view hidden = "Some digits have just enough places between them in a row, column or box.";
constexpr std::string_view fish = "In some parallel lines, one digit is confined to as many crossing lines.";
constexpr std::string_view xChain = "One digit has two spots in each of several houses, and they join end to end.";
constexpr std::string_view wing = "A cell with two candidates sees cells of one house that have one digit to spare.";
constexpr std::string_view unique = "Two digits could swap places round some cells, unless something else goes there.";

constexpr Technique nestedChain{95, "Nested Forcing Chain", nullptr,
                                "Assume a candidate, and make further assumptions within it, until it fails."};

using enum Effect;
using enum Ends;

constexpr auto techniques = std::to_array<Technique>({
    {10, "Last Digit", findLastDigit, "A row, column or box has only one empty cell."},
    {12, "Hidden Single", findSingleInBox, hiddenSingle},
    {15, "Hidden Single", findSingleInLine, hiddenSingle},
    {17, "Direct Pointing", with<findPointing, Direct>, pointing},
    {19, "Direct Claiming", with<findClaiming, Direct>, claiming},
    {20, "Direct Hidden Pair", with<findHiddenSubset, 2, Direct>, hidden},
    {23, "Naked Single", findNakedSingle, "One cell has only one digit left that it can hold."},
    {25, "Direct Hidden Triple", with<findHiddenSubset, 3, Direct>, hidden},
    {26, "Pointing", with<findPointing, Indirect>, pointing},
    {28, "Claiming", with<findClaiming, Indirect>, claiming},
    {30, "Naked Pair", with<findNakedSubset, 2>, naked},
    {32, "X-Wing", with<findFish, 2>, fish},
    {34, "Hidden Pair", with<findHiddenSubset, 2, Indirect>, hidden},
    {36, "Naked Triple", with<findNakedSubset, 3>, naked},
    {38, "Swordfish", with<findFish, 3>, fish},
    {40, "Hidden Triple", with<findHiddenSubset, 3, Indirect>, hidden},
    {40, "Skyscraper", findSkyscraper, "A digit has two places in each of two parallel lines, level at one end."},
    {41, "Two-String Kite", findTwoStringKite,
     "A digit has two places in a row and two in a column; they meet in a box."},
    {42, "Turbot Fish", with<findXChain, 2, Single>, xChain},
    {42, "XY-Wing", findXyWing, "A cell with candidates xy sees one cell with xz and another with yz."},
    {43, "Grouped Turbot Fish", with<findXChain, 2, Grouped>, xChain},
    {44, "XYZ-Wing", findXyzWing, "A cell with candidates xyz sees one cell with xz and another with yz."},
    {45, "Unique Rectangle", with<findUniqueLoop, 4>, unique},
    {46, "Unique Loop", with<findUniqueLoop, 14>, unique},
    {50, "Naked Quad", with<findNakedSubset, 4>, naked},
    {52, "Jellyfish", with<findFish, 4>, fish},
    {54, "Hidden Quad", with<findHiddenSubset, 4, Indirect>, hidden},
    {54, "W-Wing", findWWing, "Two cells have the same two candidates, and cannot both take one of them."},
    {54, "Colouring", findColouring, "Give one digit's paired places two colours in turn: one colour is all true."},
    {54, "X-Chain", with<findXChain, 3, Single>, xChain},
    {55, "WXYZ-Wing", with<findLargeWing, 4>, wing},
    {56, "BUG+1", findBugPlusOne, "Every empty cell has two candidates, except for one that has three."},
    {57, "Grouped X-Chain", with<findXChain, 3, Grouped>, xChain},
    {58, "X-Chain", with<findXChain, 4, Single>, xChain},
    {61, "Grouped X-Chain", with<findXChain, 4, Grouped>, xChain},
    {62, "VWXYZ-Wing", with<findLargeWing, 5>, wing},
    {66, "UVWXYZ-Wing", with<findLargeWing, 6>, wing},
    {70, "Alternating Chain", findAlternatingChain, "Follow pairs, false then true in turn: one end must be true."},
    {75, "Nishio", findNishio, "Assume a candidate, and follow that digit alone until it has no place somewhere."},
    {80, "Forcing Chains", findForcingChains, "Chains from one candidate remove all the options of a cell or house."},
    {85, "Dynamic Forcing Chain", findDynamicChain, "Assume a candidate, and fill in singles until something fails."},
});

Found named(Found step, const Technique& technique) {
    if (step) {
        step->technique = technique.name;
        step->rating += technique.rating;
    }
    return step;
}

/// The same steps as they are found from `board`, if their techniques still find them all.
std::optional<std::vector<Step>> retraced(Board board, std::span<const Step> steps) {
    std::vector<Step> again;
    for (const Step& step : steps) {
        Found same;
        for (const Technique& technique : techniques) {
            if (!same && technique.name == step.technique) {
                same = named(technique.find(board), technique);
                same = same && conclusion(*same) == conclusion(step) ? same : std::nullopt;
            }
        }
        if (!same) {
            return std::nullopt;
        }
        apply(*same, board);
        again.push_back(std::move(*same));
    }
    return again;
}

} // namespace

std::span<const Technique> ladder() {
    return techniques;
}

Found findStep(const Board& board, const Cancelled& cancelled, Rating ceiling) {
    // Only from here up does a search take long enough to be worth a question.
    constexpr Rating slow = 80;
    for (const Technique& technique : techniques) {
        if (technique.rating > ceiling || (technique.rating >= slow && cancelled && cancelled())) {
            return std::nullopt;
        }
        if (Found step = technique.find(board)) {
            return step->rating + technique.rating <= ceiling ? named(std::move(step), technique) : std::nullopt;
        }
    }
    return nestedChain.rating <= ceiling ? named(findNestedChain(board, cancelled), nestedChain) : std::nullopt;
}

Found findNeededStep(const Board& board, const Cancelled& cancelled) {
    std::vector<Step> steps;
    std::vector boards{board};
    while (steps.empty() || !steps.back().placement) {
        Found step = findStep(boards.back(), cancelled);
        if (!step) {
            return std::nullopt;
        }
        boards.push_back(boards.back());
        apply(*step, boards.back());
        steps.push_back(std::move(*step));
    }
    // Going backwards, a step that only served a needless one is seen to be needless too.
    for (std::size_t later = steps.size() - 1; later > 0; --later) {
        if (const auto rest = retraced(boards[later - 1], std::span(steps).subspan(later))) {
            steps.resize(later - 1);
            steps.insert(steps.end(), rest->begin(), rest->end());
        }
    }
    return steps.front();
}

std::string_view ideaOf(std::string_view technique) {
    const auto* found = std::ranges::find(techniques, technique, &Technique::name);
    return found == techniques.end() ? nestedChain.idea : found->idea;
}

} // namespace sudoku
