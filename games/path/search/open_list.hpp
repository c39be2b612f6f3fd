#pragma once

#include "path/search/rules.hpp"

#include <bit>
#include <vector>

namespace path {

/// The number of a cell, or of a jump point.
using Node = std::uint32_t;

/// A priority queue that gives the lowest key first, exactly.
///
/// A search mostly queues keys a little above the one that it last took. Those go in a ring of narrow buckets, each a
/// short sorted list, and cost a few instructions. Any other key goes in a heap. Of equal keys in the ring the latest
/// comes first, which makes A* press on towards the end.
class OpenList {
public:
    /// Keys up to `horizon` above the last one taken are the quick ones.
    explicit OpenList(Cost horizon) : shift_(std::bit_width(static_cast<std::uint64_t>(horizon) / bucketCount)) {}

    bool empty() const { return usedWords_ == 0 && heap_.empty(); }

    /// The first entry of a search.
    void start(Cost key, Node node) {
        cursor_ = bucketOf(key);
        push(key, node);
    }

    void push(Cost key, Node node) {
        if (bucketOf(key) - cursor_ >= bucketCount) {
            pushOnHeap(key, node);
            return;
        }
        if (spare_ == none) {
            grow();
        }
        const std::size_t slot = bucketOf(key) % bucketCount;
        std::uint32_t* link = &heads_[slot];
        for (int walked = 0; entries_[*link].key < key; link = &entries_[*link].next) {
            if (++walked > longestWalk) {
                pushOnHeap(key, node);
                return;
            }
        }
        const std::uint32_t fresh = spare_;
        spare_ = entries_[fresh].next;
        entries_[fresh] = {key, node, *link};
        *link = fresh;
        used_[slot / 64] |= std::uint64_t{1} << slot % 64;
        usedWords_ |= std::uint64_t{1} << slot / 64;
    }

    /// The list must not be empty.
    Node pop() {
        const std::size_t slot = firstUsedSlot();
        const std::uint32_t first = heads_[slot];
        const Entry entry = entries_[first];
        if (!heap_.empty() && heap_.front().key < entry.key) {
            return popFromHeap();
        }
        cursor_ = bucketOf(entry.key);
        heads_[slot] = entry.next;
        entries_[first].next = spare_;
        spare_ = first;
        used_[slot / 64] ^= static_cast<std::uint64_t>(entry.next == none) << slot % 64;
        usedWords_ ^= static_cast<std::uint64_t>(used_[slot / 64] == 0) << slot / 64;
        return entry.node;
    }

    /// Empties the list, and shows `visit` each node that was in it.
    template <class Visit>
    void drain(Visit visit) {
        for (const Entry& entry : heap_) {
            visit(entry.node);
        }
        heap_.clear();
        while (usedWords_ != 0) {
            visit(pop());
        }
    }

private:
    struct Entry {
        Cost key;
        Node node;
        std::uint32_t next;
    };

    static constexpr std::size_t bucketCount = std::size_t{64} * 64;
    static constexpr int longestWalk = 8;
    /// Entry 0 ends every list, and has a key above all others.
    static constexpr std::uint32_t none = 0;

    std::uint64_t bucketOf(Cost key) const { return static_cast<std::uint64_t>(key) >> shift_; }

    /// Going round from the cursor. Any slot, if none is used.
    std::size_t firstUsedSlot() const {
        const std::size_t slot = cursor_ % bucketCount;
        if (const std::uint64_t ahead = used_[slot / 64] >> slot % 64; ahead != 0) {
            return slot + std::countr_zero(ahead);
        }
        const int next = static_cast<int>(slot / 64) + 1;
        const std::size_t word = (next + std::countr_zero(std::rotr(usedWords_, next))) % 64U;
        return word * 64 + std::countr_zero(used_[word]) % 64U;
    }

    void grow();
    void pushOnHeap(Cost key, Node node);
    Node popFromHeap();

    int shift_;
    /// The ring holds the buckets from this one on.
    std::uint64_t cursor_ = 0;
    /// A bit for each slot that has entries, and one for each word of those that is not 0.
    std::array<std::uint64_t, 64> used_{};
    std::uint64_t usedWords_ = 0;
    std::array<std::uint32_t, bucketCount> heads_{};
    std::vector<Entry> entries_{{INT64_MAX, 0, none}};
    std::uint32_t spare_ = none;
    std::vector<Entry> heap_;
};

} // namespace path
