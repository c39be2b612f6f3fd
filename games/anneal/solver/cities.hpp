#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <vector>

namespace anneal {

using Length = std::int64_t;

/// A symmetric travelling salesman problem, with TSPLIB's whole-number distances.
struct Cities {
    enum class Metric : std::uint8_t { Rounded, Ceiling, Att, Manhattan, Maximum, Globe, Explicit };
    using Place = std::array<double, 2>;

    static constexpr int most = 100'000;
    static constexpr int mostExplicit = 5'000;

    /// Reads a TSPLIB file. Throws Error, naming the line.
    static Cities parse(std::string_view text);

    int size() const { return static_cast<int>(numbers.size()); }

    Length distance(int a, int b) const {
        if (!matrix.empty()) {
            return matrix[a * numbers.size() + b];
        }
        const double x = places[a][0] - places[b][0];
        const double y = places[a][1] - places[b][1];
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): this is how TSPLIB defines it
        return metric == Metric::Rounded ? static_cast<Length>(std::sqrt(x * x + y * y) + 0.5) : rarerDistance(a, b);
    }
    Length rarerDistance(int a, int b) const;

    Metric metric = Metric::Rounded;
    /// What the file calls each city.
    std::vector<std::int64_t> numbers;
    /// On the globe, longitude and latitude in radians. Empty if the distances are explicit.
    std::vector<Place> places;
    /// Every distance, if they are explicit or slow to work out.
    std::vector<std::int32_t> matrix;
};

} // namespace anneal
