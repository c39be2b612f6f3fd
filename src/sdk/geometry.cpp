#include <cellcade/archive.hpp>
#include <cellcade/geometry.hpp>
#include <cellcade/text.hpp>

#include <cmath>

namespace cellcade {

void Point::persist(Archive& archive) {
    archive.field("x", x);
    archive.field("y", y);
}

std::vector<Point> lineBetween(Point from, Point to) {
    const Point way = to - from;
    const int steps = std::max(std::abs(way.x), std::abs(way.y));
    std::vector<Point> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const auto share = [&](int length) {
            return static_cast<int>(std::lround(static_cast<double>(length) * step / steps));
        };
        cells.push_back(from + Point{share(way.x), share(way.y)});
    }
    return cells;
}

std::string columnName(int column) {
    std::string name;
    for (int left = column + 1; left > 0; left = (left - 1) / 26) {
        name.insert(name.begin(), static_cast<char>('A' + (left - 1) % 26));
    }
    return name;
}

std::string cellName(Point cell) {
    return columnName(cell.x) + std::to_string(cell.y + 1);
}

std::optional<Point> parseCellName(std::string_view name) {
    constexpr std::size_t mostLetters = 6;
    const std::string capitals = upperCase(trim(name));
    const std::size_t letters = capitals.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (letters == 0 || letters > mostLetters) {
        return std::nullopt;
    }
    const std::optional<int> row = parseNumber<int>(std::string_view(capitals).substr(letters));
    if (!row || *row < 1) {
        return std::nullopt;
    }
    int column = 0;
    for (const char letter : capitals.substr(0, letters)) {
        column = column * 26 + (letter - 'A' + 1);
    }
    return Point{column - 1, *row - 1};
}

} // namespace cellcade
