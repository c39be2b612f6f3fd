#include "path/search/open_list.hpp"

#include <algorithm>
#include <functional>

namespace path {

void OpenList::grow() {
    spare_ = static_cast<std::uint32_t>(entries_.size());
    entries_.push_back({.next = none});
}

void OpenList::pushOnHeap(Cost key, Node node) {
    heap_.push_back({key, node, none});
    std::ranges::push_heap(heap_, std::greater{}, &Entry::key);
}

Node OpenList::popFromHeap() {
    std::ranges::pop_heap(heap_, std::greater{}, &Entry::key);
    const Entry entry = heap_.back();
    heap_.pop_back();
    // Moving back would put the ring's last buckets out of its reach.
    cursor_ = usedWords_ == 0 ? bucketOf(entry.key) : std::max(cursor_, bucketOf(entry.key));
    return entry.node;
}

} // namespace path
