#pragma once

#include "sudoku/rating/rater.hpp"

#include <cellcade/archive.hpp>

#include <memory>

// How the solver's own types stand in a save.

namespace sudoku {

/// For each cell, some of its digits.
using Marks = std::array<Digits, 81>;

void persistField(cellcade::Archive& archive, std::string_view name, Puzzle& puzzle);
void persistField(cellcade::Archive& archive, std::string_view name, Marks& marks);
void persistFields(cellcade::Archive& archive, Grade& grade);

/// Gives a Step a `persist`.
struct SavedStep : Step {
    void persist(cellcade::Archive& archive);
};

/// A large value that never changes, so that all snapshots can share it.
template <class T>
class Shared {
public:
    Shared() = default;
    explicit Shared(T value) : value_(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }

    void persist(cellcade::Archive& archive) {
        if (archive.loading()) {
            value_ = std::make_shared<T>();
        }
        archive.field("value", *value_);
    }

private:
    std::shared_ptr<T> value_ = std::make_shared<T>();
};

} // namespace sudoku
