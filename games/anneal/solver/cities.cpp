#include "cities.hpp"

#include <cellcade/error.hpp>
#include <cellcade/text.hpp>

#include <algorithm>
#include <map>
#include <numeric>

namespace anneal {
namespace {

using cellcade::Error;
using Metric = Cities::Metric;

constexpr double largestNumber = 1e9;

/// A file, split into its settings and the numbers of its sections.
struct Contents {
    std::map<std::string, std::string> settings;
    std::map<std::string, std::vector<double>> sections;

    const std::string& setting(const std::string& key) const {
        if (!settings.contains(key)) {
            throw Error("this is not a TSPLIB file: it has no {}", key);
        }
        return settings.at(key);
    }

    const std::vector<double>& section(const std::string& name, std::size_t count) {
        if (sections[name].size() != count) {
            throw Error("{} needs {} numbers for this DIMENSION, and has {}", name, count, sections[name].size());
        }
        return sections[name];
    }
};

void readNumbers(std::string_view line, int lineNumber, std::vector<double>& numbers) {
    for (const std::string_view word : cellcade::splitWords(line)) {
        const std::optional<double> number = cellcade::parseNumber<double>(word.substr(word.starts_with('+') ? 1 : 0));
        if (!number || std::isnan(*number) || std::abs(*number) > largestNumber) {
            throw Error("line {}: \"{}\" is not a number of at most a billion", lineNumber, word);
        }
        numbers.push_back(*number);
    }
}

Contents split(std::string_view text) {
    Contents contents;
    std::vector<double>* section = nullptr;
    int lineNumber = 0;
    for (const std::string_view line : cellcade::splitLines(text)) {
        ++lineNumber;
        const std::size_t colon = line.find(':');
        const std::string key = cellcade::upperCase(cellcade::trim(line.substr(0, colon)));
        if (key == "EOF") {
            break;
        }
        if (key.ends_with("_SECTION")) {
            section = &contents.sections[key];
        } else if (colon != std::string_view::npos) {
            contents.settings[key] = cellcade::upperCase(cellcade::trim(line.substr(colon + 1)));
        } else if (section != nullptr) {
            readNumbers(key, lineNumber, *section);
        }
    }
    return contents;
}

/// From degrees and minutes, written as DDD.MM, with TSPLIB's own value of pi.
double radians(double angle) {
    // NOLINTNEXTLINE(modernize-use-std-numbers): the published optima depend on the last digit
    return 3.141592 * (std::trunc(angle) + 5 * (angle - std::trunc(angle)) / 3) / 180;
}

void readPlaces(Cities& cities, Contents& contents) {
    const std::vector<double>& words = contents.section("NODE_COORD_SECTION", 3 * cities.numbers.size());
    for (int city = 0; city < cities.size(); ++city) {
        const double* row = &words[3 * city];
        if (row[0] != std::trunc(row[0])) {
            throw Error("{} is not the number of a city", row[0]);
        }
        cities.numbers[city] = static_cast<std::int64_t>(row[0]);
        cities.places.push_back(cities.metric == Metric::Globe ? Cities::Place{radians(row[2]), radians(row[1])}
                                                               : Cities::Place{row[1], row[2]});
    }
    std::vector<std::int64_t> sorted = cities.numbers;
    std::ranges::sort(sorted);
    if (const auto twice = std::ranges::adjacent_find(sorted); twice != sorted.end()) {
        throw Error("city {} is listed twice", *twice);
    }
    if (constexpr int mostTabulated = 1'200; cities.metric == Metric::Globe && cities.size() <= mostTabulated) {
        const int count = cities.size();
        cities.matrix.resize(count * count);
        for (int a = 0; a < count; ++a) {
            for (int b = 0; b < a; ++b) {
                cities.matrix[a * count + b] = cities.matrix[b * count + a] = cities.rarerDistance(a, b);
            }
        }
    }
}

void readMatrix(Cities& cities, Contents& contents) {
    // The columns of one triangle are the rows of the other.
    const std::string& format = contents.setting("EDGE_WEIGHT_FORMAT");
    const bool full = format == "FULL_MATRIX";
    const bool lower = format.starts_with("LOWER_") == format.ends_with("_ROW");
    const int diagonal = format.find("_DIAG_") == std::string::npos ? 0 : 1;
    if (!full && !((format.starts_with("LOWER_") || format.starts_with("UPPER_")) &&
                   (format.ends_with("_ROW") || format.ends_with("_COL")))) {
        throw Error("EDGE_WEIGHT_FORMAT cannot be {}", format);
    }
    const int count = cities.size();
    auto word =
        contents.section("EDGE_WEIGHT_SECTION", full ? count * count : count * (count - 1) / 2 + diagonal * count)
            .begin();
    cities.matrix.resize(count * count);
    for (int a = 0; a < count; ++a) {
        const int end = lower && !full ? a + diagonal : count;
        for (int b = lower || full ? 0 : a + 1 - diagonal; b < end; ++b, ++word) {
            if (*word != std::trunc(*word) || (full && b < a && cities.matrix[a * count + b] != *word)) {
                throw Error("the distance from {} to {} must be whole, and the same both ways", a + 1, b + 1);
            }
            cities.matrix[a * count + b] = cities.matrix[b * count + a] = static_cast<std::int32_t>(*word);
        }
    }
}

} // namespace

Cities Cities::parse(std::string_view text) {
    Contents contents = split(text);
    const int count = cellcade::parseNumber<int>(contents.setting("DIMENSION")).value_or(0);
    if (contents.settings.contains("TYPE") && !contents.setting("TYPE").starts_with("TSP")) {
        throw Error("the TYPE is {}, and only TSP can be solved", contents.setting("TYPE"));
    }
    if (contents.sections.contains("FIXED_EDGES_SECTION")) {
        throw Error("a FIXED_EDGES_SECTION is not supported");
    }
    constexpr std::array<std::string_view, 7> metrics{"EUC_2D", "CEIL_2D", "ATT",     "MAN_2D",
                                                      "MAX_2D", "GEO",     "EXPLICIT"};
    const std::string& type = contents.setting("EDGE_WEIGHT_TYPE");
    const auto metric = std::ranges::find(metrics, type) - metrics.begin();
    if (metric == std::ssize(metrics)) {
        throw Error("EDGE_WEIGHT_TYPE can be EUC_2D, CEIL_2D, ATT, MAN_2D, MAX_2D, GEO or EXPLICIT, but not {}", type);
    }
    Cities cities{.metric = static_cast<Metric>(metric)};
    if (const int limit = cities.metric == Metric::Explicit ? mostExplicit : most; count < 1 || count > limit) {
        throw Error("DIMENSION must be from 1 to {}, not {}", limit, contents.setting("DIMENSION"));
    }
    cities.numbers.resize(count);
    std::iota(cities.numbers.begin(), cities.numbers.end(), 1);
    cities.metric == Metric::Explicit ? readMatrix(cities, contents) : readPlaces(cities, contents);
    return cities;
}

Length Cities::rarerDistance(int a, int b) const {
    const double x = std::abs(places[a][0] - places[b][0]);
    const double y = std::abs(places[a][1] - places[b][1]);
    switch (metric) {
    case Metric::Ceiling:
        return static_cast<Length>(std::ceil(std::sqrt(x * x + y * y)));
    case Metric::Att:
        return static_cast<Length>(std::ceil(std::sqrt((x * x + y * y) / 10)));
    case Metric::Manhattan:
        return std::llround(x + y);
    case Metric::Maximum:
        return std::llround(std::max(x, y));
    default:
        constexpr double earthRadius = 6378.388;
        const double across = std::cos(x);
        const double cosine = ((1 + across) * std::cos(y) - (1 - across) * std::cos(places[a][1] + places[b][1])) / 2;
        return static_cast<Length>(earthRadius * std::acos(std::clamp(cosine, -1.0, 1.0)) + 1);
    }
}

} // namespace anneal
