#include <cellcade/archive.hpp>
#include <cellcade/geometry.hpp>
#include <cellcade/text.hpp>

namespace cellcade {

void Point::persist(Archive& archive) {
    archive.field("x", x);
    archive.field("y", y);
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
