#pragma once

#include <cstddef>
#include <memory>
#include <span>

namespace cube::search {

/// Asks for huge pages, where the system has them. With small ones, nearly every look-up in a table also misses the
/// processor's cache of addresses.
void preferHugePages(std::span<const std::byte> memory);

/// Zeroed memory for a table, in huge pages if possible.
class Pages {
public:
    explicit Pages(std::size_t size);

    std::span<std::byte> bytes() const { return {memory_.get(), size_}; }

private:
    struct Free {
        void operator()(std::byte* memory) const;
    };

    std::unique_ptr<std::byte, Free> memory_;
    std::size_t size_;
};

} // namespace cube::search
