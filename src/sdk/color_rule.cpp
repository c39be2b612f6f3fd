#include <cellcade/color_rule.hpp>

#include <algorithm>
#include <cmath>

namespace cellcade {
namespace {

Color blend(ColorRule::Stop from, ColorRule::Stop to, double value) {
    if (value <= from.value || value >= to.value) {
        return inLightTheme(value <= from.value ? from.fill : to.fill);
    }
    const auto percent = static_cast<int>(std::lround(100 * (value - from.value) / (to.value - from.value)));
    return mix(inLightTheme(from.fill), inLightTheme(to.fill), percent);
}

} // namespace

ColorRule ColorRule::between(Range range, double least, double most, Color fill) {
    return {.kind = Kind::Interval, .range = range, .low = {least, fill}, .high = {most, fill}};
}

ColorRule ColorRule::scale(Range range, Stop low, Stop high) {
    return {.kind = Kind::Scale, .range = range, .low = low, .high = high};
}

ColorRule ColorRule::scale(Range range, Stop low, Stop middle, Stop high) {
    return {.kind = Kind::Scale, .range = range, .low = low, .middle = middle, .high = high};
}

bool ColorRule::matches(Point cell, double value) const {
    return (kind == Kind::Scale || (value >= low.value && value <= high.value)) && std::isfinite(value) &&
           range.contains(cell);
}

Color ColorRule::fillFor(double value) const {
    if (kind == Kind::Interval) {
        return low.fill;
    }
    if (!middle) {
        return blend(low, high, value);
    }
    return value < middle->value ? blend(low, *middle, value) : blend(*middle, high, value);
}

const ColorRule* firstMatch(std::span<const ColorRule> rules, Point cell, double value) {
    const auto found = std::ranges::find_if(rules, [&](const ColorRule& rule) { return rule.matches(cell, value); });
    return found == rules.end() ? nullptr : &*found;
}

} // namespace cellcade
