#pragma once

#include "map/world/surface.hpp"

#include <cellcade/option.hpp>

#include <vector>

namespace map {

enum class Style : std::uint8_t { Earthlike, Archipelago, Pangaea, Classic };

inline constexpr int smallestSide = 16;
inline constexpr int largestSide = 4096;

/// All that decides a world. `settings` describes the fields.
struct Recipe {
    std::uint64_t seed = 0;
    Style style = Style::Earthlike;
    Wrap wrap = Wrap::EastWest;
    int width = 256;
    int height = 160;
    int land = 33;
    int mountains = 100;
    int forests = 100;
    int warmth = 0;
    int rainfall = 100;
    int spokes = 60;
    /// Stop after this many stages; 0 for all of them.
    int stage = 0;

    Surface surface() const { return {{width, height}, wrap}; }
    /// Whether `other` has the same coasts, so that what was painted on one suits the other.
    bool sharesCoastsWith(const Recipe& other) const;

    void persist(cellcade::Archive& archive);
    bool operator==(const Recipe&) const = default;
};

/// One field of a recipe, as a cell, an option and a flag of the command line all present it.
struct Setting {
    cellcade::Option option;
    std::string_view unit;
    /// What one press of a plus or minus button adds; 0 to double or halve.
    int increment = 0;
    /// A choice is its index.
    int (*get)(const Recipe&) = nullptr;
    void (*set)(Recipe&, int) = nullptr;

    std::string text(const Recipe& recipe) const;
    /// Takes a value with or without its unit. Throws Error, saying what is allowed.
    void parse(Recipe& recipe, std::string_view text) const;
    /// Goes up for 1 and down for -1: round the choices, or as far as the bounds.
    void nudge(Recipe& recipe, int direction) const;
};

const std::vector<Setting>& settings();

/// Reads "512x256" into the recipe. Throws Error.
void parseSize(Recipe& recipe, std::string_view text);
/// Throws Error.
std::uint64_t parseSeed(std::string_view text);

} // namespace map
