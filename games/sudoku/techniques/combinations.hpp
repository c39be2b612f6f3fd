#pragma once

#include "sudoku/techniques/techniques.hpp"

namespace sudoku {

/// Subsets, fish and large wings all ask one question: which `size` of these items have only `options` options between
/// them? Cells have digits as their options, digits have cells, and rows have columns.
template <class Items, class OptionsOf, class Visit>
class Combinations {
    using Options = std::invoke_result_t<OptionsOf, int>;

public:
    Combinations(int options, OptionsOf optionsOf, Visit visit)
        : options_(options), optionsOf_(optionsOf), visit_(visit) {}

    Found extend(Items left, int size, Items chosen = {}, Options covered = {}) const {
        if (size == 0) {
            return covered.size() == options_ ? visit_(chosen, covered) : std::nullopt;
        }
        // Sifting first takes no branch, and most often shows that too few items are left.
        Items fitting;
        int count = 0;
        for (const int item : left) {
            const Options own = optionsOf_(item);
            const bool fits = own.any() && (covered | own).size() <= options_;
            fitting.addIf(item, fits);
            count += fits ? 1 : 0;
        }
        for (; count >= size; --count) {
            const int item = fitting.first();
            fitting = fitting.rest();
            if (Found found = extend(fitting, size - 1, chosen | Items{item}, covered | optionsOf_(item))) {
                return found;
            }
        }
        return std::nullopt;
    }

private:
    int options_;
    OptionsOf optionsOf_;
    Visit visit_;
};

/// Calls `visit(chosen, their options)` for each such choice from `items`, until it finds a step.
template <class Items, class OptionsOf, class Visit>
Found findCombination(Items items, int size, int options, OptionsOf optionsOf, Visit visit) {
    return Combinations<Items, OptionsOf, Visit>(options, optionsOf, visit).extend(items, size);
}

/// The first step that `find(member)` gives.
template <class Set, class Find>
Found findAmong(Set members, Find find) {
    for (const int member : members) {
        if (Found found = find(member)) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace sudoku
