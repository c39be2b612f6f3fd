#pragma once

#include <cellcade/geometry.hpp>

#include <span>
#include <vector>

namespace cellcade {

/// A rectangle of values, stored row by row.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& initial = {}) : size_(size), values_(size.area(), initial) {}

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    bool contains(Point place) const { return Range::at({}, size_).contains(place); }

    /// `place` must be inside.
    T& operator[](Point place) { return values_[offset(place)]; }
    const T& operator[](Point place) const { return values_[offset(place)]; }

    std::span<T> values() { return values_; }
    std::span<const T> values() const { return values_; }

    bool operator==(const Grid&) const = default;

private:
    std::size_t offset(Point place) const { return static_cast<std::size_t>(place.y) * size_.width + place.x; }

    Size size_;
    std::vector<T> values_;
};

} // namespace cellcade
