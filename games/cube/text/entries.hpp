#pragma once

#include "cube/text/sticker_layouts.hpp"

#include <deque>

namespace cube {

/// What the user says that the input is.
enum class ReadAs : std::uint8_t { Either, AllMoves, AllStickers };

/// One item of input: a line of moves, or a cube's stickers on one line or several.
struct Entry {
    std::vector<StickerLine> lines;
    bool isStickers = false;

    /// The cube that it shows, or that its moves make from a solved one. Throws Error, naming the place.
    WrittenCube read() const;
};

/// Cuts a stream of lines into entries. A short line of bare letters may be a scramble or the first row of a cube, so
/// it is held back until the lines after it settle which.
class EntrySplitter {
public:
    explicit EntrySplitter(ReadAs readAs = ReadAs::Either) : readAs_(readAs) {}

    void add(std::string_view line);
    /// Says that no more lines will come.
    void finish();
    /// The next entry that is complete.
    std::optional<Entry> take();

private:
    /// How many of the waiting lines are one cube: 0 if the first starts none, and nothing if it is too soon to tell.
    std::optional<std::size_t> blockLength(std::size_t first) const;
    Entry takeLines(std::size_t count, bool isStickers);
    bool isStickersAlone(const StickerLine& line) const;

    ReadAs readAs_;
    std::deque<StickerLine> waiting_;
    std::int64_t lineCount_ = 0;
    bool finished_ = false;
    /// The length of the last row, if the last entry was a block of rows.
    std::optional<int> lastRow_;
};

/// The cube in a pasted text or an argument, if it holds stickers; if not, it is all moves. Throws Error.
std::optional<WrittenCube> findStickers(std::string_view text);

} // namespace cube
