#include "cube/text/entries.hpp"

#include "cube/text/notation.hpp"

#include <cellcade/error.hpp>
#include <cellcade/text.hpp>

#include <algorithm>

namespace cube {
namespace {

/// This many bare letters are stickers: five faces' worth.
constexpr int manyLetters = 45;
/// A cube's rows, with the names and blank lines among them, are never more lines than this.
constexpr std::size_t longestBlock = 64;

/// The stickers that a line seems meant to have. One stray is a mistyped sticker; more are something else on the line.
int lengthOf(const StickerLine& line) {
    return line.strays <= 1 ? line.count() + line.marks : line.count() - (line.strays - line.marks);
}

/// Whether the line could be a part of a cube. If it is spoilt, it must at least be no longer than a row of a net.
bool isRow(const StickerLine& line) {
    const int longest = line.strays <= 1 ? manyLetters - 1 : 13;
    return lengthOf(line) <= longest && (lengthOf(line) >= 2 || !line.labels.empty());
}

/// Stricter than `isRow`, so that a short scramble with one prime in it is not kept waiting.
bool isFirstRow(const StickerLine& line) {
    return isRow(line) && line.strays <= 1 && (line.marks == 0 || lengthOf(line) == stickersPerFace);
}

/// Whether the line is words, which neither notation nor stickers could be.
bool isTitle(const StickerLine& line) {
    return line.strays - line.marks >= 2 && line.count() < manyLetters &&
           line.letters.find_first_of("ACHJNPQT") != std::string::npos;
}

/// How many lines from `first` on are a cube in one column: 0 if they are not, and nothing if it is too soon to tell.
std::optional<std::size_t> columnLength(const std::deque<StickerLine>& lines, std::size_t first, bool finished) {
    int letters = 0;
    std::size_t end = first;
    for (; end < std::min(lines.size(), longestBlock) && letters < stickerCount; ++end) {
        if (lines[end].count() > 1 || lines[end].marks > 0) {
            break;
        }
        letters += lines[end].count();
    }
    if (end == lines.size() && letters < stickerCount && !finished) {
        return std::nullopt;
    }
    return letters >= manyLetters ? end - first : 0;
}

/// The rows of a would-be cube, so far.
struct Block {
    int rows = 0;
    int raggedRows = 0;
    /// Those with nine stickers, give or take one.
    int faceRows = 0;
    /// Those that would be notation or prose if they stood alone.
    int spoiltRows = 0;
    int letters = 0;
    int intended = 0;
    bool sure = false;

    void add(const StickerLine& row) {
        const int length = lengthOf(row);
        rows += length > 0 ? 1 : 0;
        raggedRows += length % 3 != 0 ? 1 : 0;
        faceRows += intendedCount(length) == stickersPerFace ? 1 : 0;
        spoiltRows += row.marks > 0 || row.strays > 1 ? 1 : 0;
        letters += length;
        intended += intendedCount(length);
        sure |= row.surelyStickers;
    }

    /// Scrambles seldom lack both primes and twos for line after line, and then hardly ever have these lengths.
    bool isStickers() const {
        const bool regular = (raggedRows * 3 <= rows || faceRows == rows) && intended <= stickerCount;
        if (spoiltRows > 0) {
            return spoiltRows == 1 && rows >= faceCount && regular && intended >= manyLetters;
        }
        return rows >= 2 && ((regular && (intended >= manyLetters || sure)) || (rows == 2 && letters == stickerCount));
    }
};

} // namespace

WrittenCube Entry::read() const {
    if (isStickers) {
        return readStickers(lines);
    }
    return {Stickers().after(parseMoves(lines.front().source, lines.front().number))};
}

void EntrySplitter::add(std::string_view line) {
    waiting_.emplace_back(line, ++lineCount_);
}

void EntrySplitter::finish() {
    finished_ = true;
}

std::optional<Entry> EntrySplitter::take() {
    // Blank lines round a cube of several lines only set it apart. Anywhere else, one is a scramble of no moves.
    for (; lastRow_ && !waiting_.empty() && waiting_.front().isBlank(); waiting_.pop_front()) {
        lastRow_ = 0;
    }
    if (waiting_.empty()) {
        return std::nullopt;
    }
    if (readAs_ == ReadAs::AllMoves) {
        return takeLines(1, false);
    }
    std::size_t first = 0;
    while (first < std::min(waiting_.size(), longestBlock) && (waiting_[first].isBlank() || isTitle(waiting_[first]))) {
        ++first;
    }
    const std::optional<std::size_t> length = blockLength(first);
    if (!length) {
        return std::nullopt;
    }
    if (*length == 0) {
        const bool rowTooMany = waiting_.front().strays == 0 && waiting_.front().count() == lastRow_;
        lastRow_ = rowTooMany ? lastRow_ : std::nullopt;
        return takeLines(1, rowTooMany || isStickersAlone(waiting_.front()));
    }
    waiting_.erase(waiting_.begin(), waiting_.begin() + static_cast<std::ptrdiff_t>(first));
    Entry entry = takeLines(*length, true);
    std::erase_if(entry.lines, [](const StickerLine& line) { return line.isBlank(); });
    lastRow_ = entry.lines.back().count();
    return entry;
}

std::optional<std::size_t> EntrySplitter::blockLength(std::size_t first) const {
    if (const std::optional<std::size_t> column = columnLength(waiting_, first, finished_); column != 0) {
        return column;
    }
    Block block;
    std::size_t end = first;
    for (; end < longestBlock && block.intended < stickerCount && block.spoiltRows <= 1; ++end) {
        if (end == waiting_.size()) {
            if (!finished_) {
                return std::nullopt;
            }
            break;
        }
        if (end == first ? isFirstRow(waiting_[end]) : isRow(waiting_[end])) {
            block.add(waiting_[end]);
        } else if (!waiting_[end].isBlank()) {
            break;
        }
    }
    return block.isStickers() || (readAs_ == ReadAs::AllStickers && block.rows >= 2) ? end - first : 0;
}

Entry EntrySplitter::takeLines(std::size_t count, bool isStickers) {
    Entry entry{.isStickers = isStickers};
    for (; count > 0; --count, waiting_.pop_front()) {
        entry.lines.push_back(std::move(waiting_.front()));
    }
    return entry;
}

bool EntrySplitter::isStickersAlone(const StickerLine& line) const {
    const bool bare = line.marks == 0 && line.count() >= manyLetters;
    const bool oneSlip = line.marks == 1 && (line.count() == stickerCount || line.count() == stickerCount - 1);
    const bool tooFew = line.surelyStickers && line.marks == 0 && line.count() >= stickersPerFace;
    return bare || oneSlip || tooFew || (readAs_ == ReadAs::AllStickers && !line.isBlank());
}

std::optional<WrittenCube> findStickers(std::string_view text) {
    EntrySplitter splitter;
    std::optional<WrittenCube> found;
    std::optional<std::int64_t> extraLine;
    const auto collect = [&] {
        while (const std::optional<Entry> entry = splitter.take()) {
            const StickerLine& line = entry->lines.front();
            if (entry->isStickers && !found) {
                found = entry->read();
            } else if (!extraLine && !line.isBlank() && !isTitle(line)) {
                extraLine = line.number;
            }
        }
    };
    for (const std::string_view line : cellcade::splitLines(text)) {
        splitter.add(line);
        collect();
    }
    splitter.finish();
    collect();
    if (found && extraLine) {
        throw cellcade::Error("line {} is not part of the cube; give one cube, and nothing else", *extraLine);
    }
    return found;
}

} // namespace cube
