#pragma once

#include "cube/search/guide.hpp"
#include "cube/search/quest.hpp"

namespace cube::search {

/// Nodes that lie at one depth of a search tree, with the way back to their roots.
template <class Node>
struct Batch {
    /// Null if these are roots.
    const Batch* parents = nullptr;
    int size = 0;
    std::array<Node, batchSize> nodes;
    std::array<std::uint8_t, batchSize> parentOf;
    std::array<Turn, batchSize> lastTurn;

    struct Path {
        int root;
        Turns turns;
    };

    Path pathTo(int node) const {
        Turns turns;
        for (const Batch* batch = this; batch->parents; batch = batch->parents) {
            turns.push_back(batch->lastTurn[node]);
            node = batch->parentOf[node];
        }
        std::ranges::reverse(turns);
        return {node, std::move(turns)};
    }
};

/// Visits all that lies `turnsLeft` turns below a batch, until the quest is over. It is a depth-first search that takes
/// a batch of nodes at each step, and meets the leaves in the same order as a plain one. A Tree has:
///
///     void choose(const Batch<Node>&, int turnsLeft, std::span<TurnSet> turns);  // narrows each node's turns
///     Node child(const Node&, Turn);
///     void arrive(const Batch<Node>& leaves);
template <class Tree, class Node>
void walk(Tree& tree, Quest& quest, const Batch<Node>& batch, int turnsLeft) {
    quest.spend(batch.size);
    if (batch.size == 0 || quest.isOver()) {
        return;
    }
    if (turnsLeft == 0) {
        tree.arrive(batch);
        return;
    }

    std::array<TurnSet, batchSize> turns;
    for (int node = 0; node < batch.size; ++node) {
        turns[node] = batch.parents ? turnsAfter(batch.lastTurn[node]) : allTurns;
    }
    tree.choose(batch, turnsLeft, std::span(turns).first(batch.size));

    Batch<Node> children;
    children.parents = &batch;
    for (int node = 0; node < batch.size && !quest.isOver();) {
        int count = 0;
        for (; node < batch.size && count <= batchSize - turnCount; ++node) {
            for (const Turn turn : Each(turns[node])) {
                children.parentOf[count] = node;
                children.lastTurn[count++] = turn;
            }
        }
        for (int child = 0; child < count; ++child) {
            children.nodes[child] = tree.child(batch.nodes[children.parentOf[child]], children.lastTurn[child]);
        }
        children.size = count;
        walk(tree, quest, children, turnsLeft - 1);
    }
}

} // namespace cube::search
