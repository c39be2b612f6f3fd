#include "cube/search/second_phase.hpp"

#include <utility>

namespace cube::search {

std::span<SecondPhase::Hopeful> SecondPhase::sift(std::span<const Arrangement> cubes, int limit,
                                                  std::span<Hopeful> room) const {
    // Each pass keeps its survivors without a branch, which would be mispredicted as often as not.
    std::size_t near = 0;
    for (std::uint32_t position = 0; position < cubes.size(); ++position) {
        const Arrangement& cube = cubes[position];
        room[near].position = position;
        near += tables_.cornerSlice[cornerSlice_.indexOf({cube.corners, cube.slice})] <= limit ? 1 : 0;
    }
    if (limit >= tables_.cornerEdge.horizon) {
        return room.first(near);
    }
    for (Hopeful& hopeful : room.first(near)) {
        const Arrangement& cube = cubes[hopeful.position];
        hopeful.cornerEdgeIndex = cornerEdge_.indexOf({cube.corners, cube.edges});
        tables_.cornerEdge.prefetch(hopeful.cornerEdgeIndex);
    }
    std::size_t kept = 0;
    for (const Hopeful hopeful : room.first(near)) {
        room[kept] = hopeful;
        kept += tables_.cornerEdge[hopeful.cornerEdgeIndex] <= limit ? 1 : 0;
    }
    return room.first(kept);
}

std::optional<Turns> SecondPhase::solve(Arrangement cube, TurnSet firstTurns, int limit) {
    const int least = std::max(tables_.cornerEdge[cornerEdge_.indexOf({cube.corners, cube.edges})],
                               tables_.cornerSlice[cornerSlice_.indexOf({cube.corners, cube.slice})]);
    for (int length = least; length <= limit; ++length) {
        if (search(cube, firstTurns, length)) {
            std::ranges::reverse(solution_);
            return std::exchange(solution_, {});
        }
    }
    return std::nullopt;
}

bool SecondPhase::search(Arrangement cube, TurnSet turns, int turnsLeft) {
    if (turnsLeft == 0) {
        return (cube.corners | cube.edges | cube.slice) == 0;
    }
    constexpr int mostTurns = std::popcount(subgroupTurns);
    quest_.spend(mostTurns);
    if (quest_.isOver()) {
        return false;
    }

    std::array<Arrangement, mostTurns> children;
    std::array<Turn, mostTurns> turnTo;
    std::size_t count = 0;
    for (const Turn turn : Each(turns & subgroupTurns)) {
        children[count].corners = coordinates_.cornerOrder.turned(cube.corners, turn);
        children[count].edges = coordinates_.edgeOrder.turned(cube.edges, turn);
        children[count].slice = coordinates_.sliceOrder.turned(cube.slice, turn);
        turnTo[count++] = turn;
    }
    std::array<Hopeful, mostTurns> room;
    for (const Hopeful& hopeful : sift(std::span(children).first(count), turnsLeft - 1, room)) {
        const Turn turn = turnTo[hopeful.position];
        if (search(children[hopeful.position], turnsAfter(turn), turnsLeft - 1)) {
            solution_.push_back(turn);
            return true;
        }
    }
    return false;
}

} // namespace cube::search
