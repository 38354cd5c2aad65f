#include "base/snapshot.hpp"

#include "base/error.hpp"

#include <xxhash.h>

#include <cstring>

namespace romp {

std::uint64_t hash_of(std::span<const std::byte> bytes, std::uint64_t seed) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

// A stretch at a time, so that the zeros are still in the cache when they are written over.
void SnapshotWriter::make_room(std::size_t size) {
    const std::size_t stretch = std::clamp<std::size_t>(used_, 64, 16384);
    const std::size_t needed = used_ + size;
    bytes_.resize(needed <= bytes_.capacity() ? std::min(needed + stretch, bytes_.capacity())
                                              : needed + stretch);
}

std::size_t SnapshotReader::expect_bytes(std::size_t count) const {
    if (count > rest_.size()) {
        throw Failure({.sentence = "A snapshot of the world is cut short.", .source = "snapshot"});
    }
    return count;
}

std::size_t SnapshotReader::expect_items(std::size_t count) {
    if (count > items_left_) {
        throw Failure(
            {.sentence = "A snapshot of the world holds too much.", .source = "snapshot"});
    }
    items_left_ -= count;
    return expect_bytes(count);
}

void SnapshotReader::read_bytes(void* data, std::size_t size) {
    const std::byte* first = rest_.data();
    rest_ = rest_.subspan(expect_bytes(size));
    if (size == 1) {
        std::memcpy(data, first, 1);
    } else if (size == 4) {
        std::memcpy(data, first, 4);
    } else if (size > 0) {
        std::memcpy(data, first, size);
    }
}

} // namespace romp
