#pragma once

#include <cellcade/task.hpp>

#include <atomic>
#include <cstdint>
#include <stdexcept>
#include <vector>

namespace cube::search {

/// Part of a CheckedFile is not as it was written.
class Damaged : public std::runtime_error {
public:
    Damaged() : std::runtime_error("the large tables are damaged") {}
};

/// A mapped file of blocks, followed by a checksum for each. A block is checked when it is first needed, so that a
/// program that reads a few entries does not pay for them all. Safe on any thread.
class CheckedFile {
public:
    static constexpr std::size_t blockSize = 4096;
    using Mapping = std::shared_ptr<const std::span<const std::byte>>;

    /// `size` is that of the content, as it was written. Throws Damaged if the file's length does not agree.
    CheckedFile(Mapping mapping, std::size_t size);

    /// Not to be trusted until checked.
    std::span<const std::byte> content() const { return content_; }

    /// Throws Damaged unless the block that holds this byte is sound.
    void check(std::size_t offset) const {
        const std::size_t block = offset / blockSize;
        if ((sound_[block / 64].load(std::memory_order_relaxed) >> (block % 64) & 1) == 0) [[unlikely]] {
            checkBlock(block);
        }
    }

    /// Part of the content, checked.
    std::span<const std::byte> checked(std::size_t offset, std::size_t size) const;

private:
    void checkBlock(std::size_t block) const;

    Mapping mapping_;
    std::span<const std::byte> content_;
    mutable std::vector<std::atomic<std::uint64_t>> sound_;
};

/// Writes what CheckedFile reads. The file appears only on `commit`.
class CheckedWriter {
public:
    explicit CheckedWriter(std::unique_ptr<cellcade::Output> output) : output_(std::move(output)) {}

    void write(std::span<const std::byte> bytes);
    void commit();

private:
    void flush();

    std::unique_ptr<cellcade::Output> output_;
    std::vector<std::byte> pending_;
    std::vector<std::uint64_t> checksums_;
};

} // namespace cube::search
