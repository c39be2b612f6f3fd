#include "cube/search/pages.hpp"

#include <cstdlib>
#include <new>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace cube::search {

void preferHugePages([[maybe_unused]] std::span<const std::byte> memory) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = 2 << 20;
    void* start = const_cast<std::byte*>(memory.data());
    std::size_t size = memory.size();
    if (std::align(hugePage, hugePage, start, size)) {
        // Only advice: a refusal costs speed and nothing else.
        madvise(start, size - size % hugePage, MADV_HUGEPAGE);
    }
#endif
}

// Unlike `new`, calloc leaves fresh pages untouched, so the advice comes in time.
Pages::Pages(std::size_t size) : memory_(static_cast<std::byte*>(std::calloc(size, 1))), size_(size) {
    if (!memory_) {
        throw std::bad_alloc();
    }
    preferHugePages(bytes());
}

void Pages::Free::operator()(std::byte* memory) const {
    std::free(memory);
}

} // namespace cube::search
