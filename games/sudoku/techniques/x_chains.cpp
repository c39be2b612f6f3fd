#include "sudoku/logic/names.hpp"
#include "sudoku/techniques/combinations.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sudoku {
namespace {

/// A line has one link at most and a box two, each taken in both directions.
using LinkSet = Bits<__uint128_t, 0, 127>;

/// All the places of a digit in one house, as two ends: if it is not at `from`, it is at `to`.
struct Link {
    int house;
    Cells from;
    Cells to;
    /// The digit's places outside the house that see all of each end.
    Cells seeFrom;
    Cells seeTo;
    /// The links that can follow this one, and those that can end a chain which it starts.
    LinkSet next;
    LinkSet closing;
};

/// Every link of the digit, once in each direction.
std::vector<Link> linksOf(const Board& board, int digit, Ends ends) {
    std::vector<Link> links;
    links.reserve(32);
    const Cells all = board.places(digit);
    const auto add = [&](int house, Cells from, Cells to) {
        // An end that nothing outside its house sees can neither join another link nor remove anything.
        const Cells outside = all - cellsOf[house];
        const Cells seeTo = seenByAll(to) & outside;
        const Cells seeFrom = seeTo.any() ? seenByAll(from) & outside : Cells{};
        const auto same = [&](const Link& other) { return other.from == from && other.to == to; };
        if (seeFrom.any() && std::ranges::none_of(links, same)) {
            links.push_back({house, from, to, seeFrom, seeTo});
            links.push_back({house, to, from, seeTo, seeFrom});
        }
    };
    for (const int house : housesTouching(all)) {
        const Cells places = all & cellsOf[house];
        if (places.rest().single()) {
            add(house, {places.first()}, places.rest());
        } else if (ends == Ends::Grouped && places.rest().any()) {
            // A line splits by boxes, and a box by lines.
            const Houses crossings =
                allBoxes.has(house) ? housesTouching(places) & allLines : Houses{boxOf(places.first())};
            for (const int crossing : crossings) {
                if (!places.within(cellsOf[crossing])) {
                    add(house, places & cellsOf[crossing], places - cellsOf[crossing]);
                }
            }
        }
    }
    return links;
}

/// Joins links end to end. If the digit is not at the start of the first, it is at the end of the last.
class ChainSearch {
public:
    using Shape = bool (*)(Houses);

    ChainSearch(const Board& board, int digit, Ends ends, Shape shape)
        : board_(board), digit_(digit), shape_(shape), links_(linksOf(board, digit, ends)) {
        for (Link& link : links_) {
            for (int index = 0; index < std::ssize(links_); ++index) {
                const Link& other = links_[index];
                link.next.addIf(index, other.from.within(link.seeTo));
                link.closing.addIf(index, (other.seeTo & link.seeFrom).any());
            }
        }
    }

    Found run(int length) {
        for (const Link& first : links_) {
            chain_.assign(1, &first);
            if (Found found = extend(length - 1, first.from | first.to, {first.house})) {
                return found;
            }
        }
        return std::nullopt;
    }

private:
    Found extend(int linksLeft, Cells used, Houses houses) {
        if (linksLeft == 0) {
            const Cells targets = (chain_.front()->seeFrom & chain_.back()->seeTo) - used;
            return targets.any() && shape_(houses) ? Found(stepFor(targets, used, houses)) : std::nullopt;
        }
        for (const int index : linksLeft == 1 ? chain_.back()->next & chain_.front()->closing : chain_.back()->next) {
            const Link& link = links_[index];
            if (const Cells cells = link.from | link.to; (cells & used).empty()) {
                chain_.push_back(&link);
                if (Found found = extend(linksLeft - 1, used | cells, houses | Houses{link.house})) {
                    return found;
                }
                chain_.pop_back();
            }
        }
        return std::nullopt;
    }

    Step stepFor(Cells targets, Cells used, Houses houses) const {
        Cells starts;
        std::string proof;
        for (const Link* link : chain_) {
            starts |= link->from;
            proof += fmt::format("{}not in {} -> in {}", proof.empty() ? "" : " -> ", listOf(link->from, "or"),
                                 listOf(link->to, "or"));
        }
        return {.removals = candidatesOf(board_, targets, {digit_}),
                .houses = houses,
                .cells = used,
                .pattern = candidatesOf(board_, used - starts, {digit_}),
                .contrast = candidatesOf(board_, starts, {digit_}),
                .sentence = fmt::format("The places for {0} in {1} force one into {2}, so there is no {0} in {3}.",
                                        digit_, listOf(houses), listOf(chain_.front()->from | chain_.back()->to, "or"),
                                        listOf(targets, "or")),
                .proof = fmt::format("{} {}", digit_, proof)};
    }

    const Board& board_;
    int digit_;
    Shape shape_;
    std::vector<Link> links_;
    std::vector<const Link*> chain_;
};

Found findShape(const Board& board, int links, Ends ends, ChainSearch::Shape shape) {
    return findAmong(Digits::all(), [&](int digit) { return ChainSearch(board, digit, ends, shape).run(links); });
}

} // namespace

Found findSkyscraper(const Board& board) {
    return findShape(board, 2, Ends::Single,
                     [](Houses houses) { return houses.within(allRows) || houses.within(allColumns); });
}

Found findTwoStringKite(const Board& board) {
    return findShape(board, 2, Ends::Single,
                     [](Houses houses) { return (houses & allRows).any() && (houses & allColumns).any(); });
}

Found findXChain(const Board& board, int links, Ends ends) {
    return findShape(board, links, ends, [](Houses /*houses*/) { return true; });
}

} // namespace sudoku
