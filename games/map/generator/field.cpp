#include "map/generator/field.hpp"

#include <limits>

namespace map {
namespace {

Size coarseSize(const Surface& world, float span) {
    const auto points = [&](int cells) {
        return std::clamp(static_cast<int>(std::lround(cells * span / world.span())), 4, cells);
    };
    return {points(world.size.width), points(world.size.height)};
}

} // namespace

Field::Field(const Surface& world, float span)
    : surface_{coarseSize(world, span), world.wrap},
      perCellX_(static_cast<float>(surface_.size.width) / world.size.width),
      perCellY_(static_cast<float>(surface_.size.height) / world.size.height),
      values_(surface_.size) {}

Point Field::cellOf(Point point) const {
    return {static_cast<int>((point.x + 0.5F) / perCellX_), static_cast<int>((point.y + 0.5F) / perCellY_)};
}

void Field::blur(int radius) {
    // Two passes of a box each way come close to a bell.
    for (const Point along : {Point{1, 0}, Point{0, 1}, Point{1, 0}, Point{0, 1}}) {
        const Grid<float> before = values_;
        const float weight = 1.0F / (2 * radius + 1);
        assign([&](Point point) {
            if (const Point last = point - along; before.contains(last)) {
                return values_[last] + weight * (before[surface_.at(point + along * radius)] -
                                                 before[surface_.at(last - along * radius)]);
            }
            float sum = 0;
            for (int offset = -radius; offset <= radius; ++offset) {
                sum += before[surface_.at(point + along * offset)];
            }
            return sum * weight;
        });
    }
}

Ranking::Ranking(Size size, const std::function<std::optional<float>(Point)>& score) {
    constexpr double samples = 10'000;
    const int stride = std::max(1, static_cast<int>(std::sqrt(static_cast<double>(size.area()) / samples)));
    for (int y = stride / 2; y < size.height; y += stride) {
        for (int x = stride / 2; x < size.width; x += stride) {
            if (const std::optional<float> value = score({x, y})) {
                scores_.push_back(*value);
            }
        }
    }
}

float Ranking::exceededBy(float share) {
    if (share <= 0 || scores_.empty()) {
        return std::numeric_limits<float>::infinity();
    }
    const auto place = scores_.begin() + static_cast<int>(std::max(0.0F, 1 - share) * (scores_.size() - 1));
    std::ranges::nth_element(scores_, place);
    return *place;
}

} // namespace map
