#include "base/snapshot.hpp"

#include "base/error.hpp"

#include <xxhash.h>

#include <cstring>

namespace romp {

std::uint64_t hash_of(std::span<const std::byte> bytes, std::uint64_t seed) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

void SnapshotWriter::write_bytes(const void* data, std::size_t size) {
    const auto* first = static_cast<const std::byte*>(data);
    // Most are of a few bytes, and those take longer to insert than to push.
    if (size <= sizeof(float)) {
        for (const std::byte each : std::span(first, size)) {
            bytes_.push_back(each);
        }
    } else {
        bytes_.insert(bytes_.end(), first, first + size);
    }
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
