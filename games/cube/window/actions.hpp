#pragma once

#include "cube/methods/solving.hpp"

#include <cellcade/actions.hpp>
#include <cellcade/option.hpp>

namespace cube {

/// The values of Workbook::mode, which decide whether R turns the right face or colours a sticker red.
inline constexpr std::string_view turnMode = "turn";
inline constexpr std::string_view colourMode = "colour";

/// Families of actions. The id of a member is the prefix and then a move's name, a colour's name and so on.
namespace family {
inline constexpr std::string_view turn = "turn-";
inline constexpr std::string_view colour = "colour-";
inline constexpr std::string_view brush = "brush-";
inline constexpr std::string_view cursor = "cursor-";
inline constexpr std::string_view pattern = "pattern-";
inline constexpr std::string_view method = "method-";
inline constexpr std::string_view speed = "speed-";
} // namespace family

inline std::string actionOf(std::string_view prefix, std::string_view member) {
    return std::string(prefix).append(member);
}

/// How fast the steps are shown, in ticks.
struct Speed {
    std::string_view name;
    int turning;
    int resting;
};

inline constexpr std::array<Speed, 3> speeds{{{"slow", 27, 90}, {"medium", 15, 36}, {"fast", 7, 3}}};

std::vector<cellcade::Action> actions();
std::vector<cellcade::Option> options();

} // namespace cube
