#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace cube {

enum class Face : std::uint8_t { U, R, F, D, L, B };
inline constexpr int faceCount = 6;

constexpr Face opposite(Face face) {
    return static_cast<Face>((static_cast<int>(face) + 3) % faceCount);
}

/// A face turned clockwise by one, two or three quarters. U3 is written U'.
enum class Turn : std::uint8_t { U1, U2, U3, R1, R2, R3, F1, F2, F3, D1, D2, D3, L1, L2, L3, B1, B2, B3 };
inline constexpr int turnCount = 18;

using Turns = std::vector<Turn>;

/// `quarters` is 1, 2 or 3.
constexpr Turn turnOf(Face face, int quarters) {
    return static_cast<Turn>(static_cast<int>(face) * 3 + quarters - 1);
}

constexpr Face faceOf(Turn turn) {
    return static_cast<Face>(static_cast<int>(turn) / 3);
}

constexpr int quartersOf(Turn turn) {
    return static_cast<int>(turn) % 3 + 1;
}

constexpr Turn inverse(Turn turn) {
    return turnOf(faceOf(turn), 4 - quartersOf(turn));
}

/// "R", "R2" or "R'".
constexpr std::string_view nameOf(Turn turn) {
    constexpr std::array<std::string_view, turnCount> names{"U", "U2", "U'", "R", "R2", "R'", "F", "F2", "F'",
                                                            "D", "D2", "D'", "L", "L2", "L'", "B", "B2", "B'"};
    return names[static_cast<int>(turn)];
}

} // namespace cube
