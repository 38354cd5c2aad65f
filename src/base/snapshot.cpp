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

void SnapshotReader::read_bytes(void* data, std::size_t size) {
    if (size > rest_.size()) {
        throw Failure({.sentence = "A snapshot of the world is cut short.", .source = "snapshot"});
    }
    std::memcpy(data, rest_.data(), size);
    rest_ = rest_.subspan(size);
}

} // namespace romp
