#pragma once

#include "cube/methods/solving.hpp"
#include "cube/stickers/assembly.hpp"

#include <cellcade/archive.hpp>

namespace cube {

/// The job behind Solve and the patterns.
struct SolveJob {
    static constexpr std::string_view name = "solve";

    struct Result {
        Stickers cube;
        std::optional<Steps> steps;
    };

    Stickers cube;
    Method method = Method::Fast;
    std::optional<Stickers> target;

    void persist(cellcade::Archive& archive) {
        archive.field("cube", cube);
        archive.field("method", method, Method::Fast, Method::Optimal);
        archive.field("target", target);
        archive.require(isSolvable(cube) && (!target || isSolvable(*target)), "only a possible cube is solved");
    }

    Result run(cellcade::Task& task) const { return {cube, Planner(task, method).plan(cube, target)}; }
};

} // namespace cube
