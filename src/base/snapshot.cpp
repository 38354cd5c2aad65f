#include "base/snapshot.hpp"

#include "base/error.hpp"

#include <xxhash.h>

#include <cstring>

namespace romp {

std::uint64_t hash_of(std::span<const std::byte> bytes, std::uint64_t seed) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

void SnapshotWriter::write_bytes(const void* data, std::size_t size) {
    bytes_.append_range(std::span(static_cast<const std::byte*>(data), size));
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
    if (expect_bytes(size) > 0) {
        std::memcpy(data, rest_.data(), size);
        rest_ = rest_.subspan(size);
    }
}

} // namespace romp
