#pragma once

#include "cube/methods/steps.hpp"
#include "cube/search/solver.hpp"

namespace cube {

enum class Method : std::uint8_t { Fast, Layers, Optimal };

/// In the order of Method, as the command line and the options spell them.
std::vector<std::string> methodNames();
/// `name` must be one of `methodNames`.
Method methodCalled(std::string_view name);

struct Pattern {
    std::string_view id;
    std::string_view title;
    /// Face turns that make it from a solved cube.
    std::string_view moves;
};

std::span<const Pattern> patterns();

/// The pattern in the colours of `cube`, as that is held.
Stickers withPattern(const Stickers& cube, const Pattern& pattern);

/// Takes cubes from stickers to stickers by one of the methods. Safe on any thread.
class Planner {
public:
    Planner(cellcade::Task& task, Method method, Limits limits = {});

    /// The steps that solve `cube`, or that make it look like `target`. Both must be solvable, and there is no target
    /// for Method::Layers. If the centres of the two can be made to agree, the steps begin by rotating the cube so.
    /// None if there is no answer within the limits, or the task was cancelled.
    std::optional<Steps> plan(const Stickers& cube, const std::optional<Stickers>& target = {}) const;

    /// As Solver::foundDamage.
    bool foundDamage() const { return solver_ && solver_->foundDamage(); }

private:
    Method method_;
    Limits limits_;
    std::optional<Solver> solver_;
};

} // namespace cube
