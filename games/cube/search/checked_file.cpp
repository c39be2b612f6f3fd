#include "cube/search/checked_file.hpp"

#include "cube/search/pages.hpp"

#include <xxhash.h>

#include <algorithm>
#include <cstring>

namespace cube::search {
namespace {

constexpr std::size_t blockSize = CheckedFile::blockSize;

/// A file that is written in whole huge pages can stay in memory as such, and be mapped as such.
constexpr std::size_t writeSize = 2 << 20;

std::size_t blocksIn(std::size_t size) {
    return (size + blockSize - 1) / blockSize;
}

/// Of the block that `bytes` begins with. Its number counts too, so that a sound block in the wrong place fails.
std::uint64_t checksum(std::span<const std::byte> bytes, std::size_t block) {
    return XXH3_64bits(bytes.data(), std::min(blockSize, bytes.size())) + block;
}

template <class Item>
std::string_view asText(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)};
}

} // namespace

CheckedFile::CheckedFile(Mapping mapping, std::size_t size)
    : mapping_(std::move(mapping)), sound_(blocksIn(size) / 64 + 1) {
    if (mapping_->size() != size + blocksIn(size) * sizeof(std::uint64_t)) {
        throw Damaged();
    }
    content_ = mapping_->first(size);
    preferHugePages(*mapping_);
}

std::span<const std::byte> CheckedFile::checked(std::size_t offset, std::size_t size) const {
    for (std::size_t block = offset / blockSize; block < blocksIn(offset + size); ++block) {
        check(block * blockSize);
    }
    return content_.subspan(offset, size);
}

void CheckedFile::checkBlock(std::size_t block) const {
    std::uint64_t expected = 0;
    std::memcpy(&expected, &(*mapping_)[content_.size() + block * sizeof expected], sizeof expected);
    if (checksum(content_.subspan(block * blockSize), block) != expected) {
        throw Damaged();
    }
    sound_[block / 64].fetch_or(std::uint64_t{1} << (block % 64), std::memory_order_relaxed);
}

void CheckedWriter::write(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const std::span<const std::byte> part = bytes.first(std::min(bytes.size(), writeSize - pending_.size()));
        pending_.insert(pending_.end(), part.begin(), part.end());
        bytes = bytes.subspan(part.size());
        if (pending_.size() == writeSize) {
            flush();
        }
    }
}

void CheckedWriter::commit() {
    flush();
    output_->write(asText(checksums_));
    output_->commit();
}

void CheckedWriter::flush() {
    for (std::size_t offset = 0; offset < pending_.size(); offset += blockSize) {
        checksums_.push_back(checksum(std::span(pending_).subspan(offset), checksums_.size()));
    }
    output_->write(asText(pending_));
    pending_.clear();
}

} // namespace cube::search
