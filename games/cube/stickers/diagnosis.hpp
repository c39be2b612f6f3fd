#pragma once

#include "cube/stickers/stickers.hpp"

namespace cube {

/// A change that makes an impossible cube possible.
struct Mend {
    /// A few words for a button.
    std::string label;
    Stickers result;
};

/// Why no turns can solve a cube. The texts are in lower case, with no full stop at the end.
struct Fault {
    enum class Kind : std::uint8_t { Unfinished, Centres, Count, NoSuchPiece, Duplicate, Parity };

    Kind kind = Kind::Unfinished;
    std::string cause;
    /// What to do about it; may be empty.
    std::string advice;
    /// The stickers to look at again.
    StickerSet suspects = 0;
    std::optional<Mend> mend;

    std::string message() const { return advice.empty() ? cause : cause + "; " + advice; }
};

/// None if the cube can be solved.
std::optional<Fault> diagnose(const Stickers& stickers, Spelling spelling = Spelling::Colours);

} // namespace cube
