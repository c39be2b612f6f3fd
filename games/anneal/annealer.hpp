#pragma once

#include <cellcade/random.hpp>

#include <cmath>
#include <cstdint>
#include <limits>

namespace anneal {

using cellcade::Random;

/// The kinds of move that can be watched. Each problem gives them its own meaning.
enum class Move : std::uint8_t { Reverse, Shift, Swap };

/// The change in cost of a move that cannot be made.
inline constexpr double impossible = std::numeric_limits<double>::infinity();

struct Tally {
    int tried = 0;
    int taken = 0;
    /// Of those taken.
    int worse = 0;
};

/// Tries moves at one temperature, by Metropolis's rule: one that raises the cost by `rise` is taken with the chance
/// exp(-rise / temperature). At a temperature of 0 this is hill climbing.
///
/// `propose()` picks a move of `problem` and gives its change in cost. Then `problem.accept()` or `problem.reject()` is
/// called.
template <class Problem, class Propose>
Tally metropolis(Problem& problem, Propose propose, double temperature, int tries, Random& random) {
    Tally tally;
    for (; tally.tried < tries; ++tally.tried) {
        const double rise = propose();
        if (rise <= 0 || (temperature > 0 && random.fraction() < std::exp(-rise / temperature))) {
            problem.accept();
            ++tally.taken;
            tally.worse += rise > 0 ? 1 : 0;
        } else {
            problem.reject();
        }
    }
    return tally;
}

} // namespace anneal
