// Whole numbers packed into as few bits as they need.
#pragma once

#include "base/error.hpp"
#include "base/snapshot.hpp"

#include <bit>
#include <cstring>

namespace romp::net {

class BitWriter {
public:
    /// It adds to what `bytes` holds already.
    explicit BitWriter(Bytes bytes) : bytes_(std::move(bytes)), mark_{.size = bytes_.size()} {}

    /// Up to 32 bits, which must be all that `value` has.
    void write(std::uint32_t value, int bits) {
        static_assert(std::endian::native == std::endian::little);
        auto [size, waiting, count] = mark_;
        if (size + sizeof waiting > bytes_.size()) {
            bytes_.resize(size + growth);
        }
        waiting |= std::uint64_t{value} << count;
        count += bits;
        // Storing the whole word takes no loop. Its unfinished bytes are stored again next time.
        std::memcpy(bytes_.data() + size, &waiting, sizeof waiting);
        mark_ = {size + (count >> 3), waiting >> (count & ~7), count & 7};
    }

    /// For a number below 2 to the 31.
    void write_small(std::uint32_t value) {
        write(std::bit_width(value), 5);
        write(value, std::bit_width(value));
    }

    /// Each must be within 2 to the 30 of zero. Three zeros take one bit.
    void write(glm::ivec3 three) {
        const glm::uvec3 folded = glm::uvec3(three) << 1u ^ glm::uvec3(three >> 31);
        const int bits = std::bit_width(folded.x | folded.y | folded.z);
        if (bits == 0) {
            write(0, 1);
        } else if (bits <= 13) {
            // Most are this small, and fewer writes are quicker.
            write(1 | bits << 1 | folded.x << 6, 6 + bits);
            write(folded.y | folded.z << bits, 2 * bits);
        } else {
            write(1 | bits << 1, 6);
            write(folded.x, bits);
            write(folded.y, bits);
            write(folded.z, bits);
        }
    }

    std::size_t size() const { return mark_.size + (mark_.count > 0 ? 1 : 0); }

    /// A place that it can go `back_to`.
    struct Mark {
        std::size_t size = 0;
        std::uint64_t waiting = 0;
        int count = 0;
    };
    Mark mark() const { return mark_; }
    void back_to(const Mark& mark) { mark_ = mark; }

    Bytes bytes() && {
        write(0, (8 - mark_.count) % 8);
        bytes_.resize(mark_.size);
        return std::move(bytes_);
    }

private:
    static constexpr std::size_t growth = 1500;

    Bytes bytes_;
    Mark mark_;
};

/// Throws `Failure` past the end.
class BitReader {
public:
    explicit BitReader(std::span<const std::byte> bytes) : rest_(bytes) {}

    std::uint32_t read(int bits) {
        for (; count_ < bits; count_ += 8, rest_ = rest_.subspan(1)) {
            if (rest_.empty()) {
                throw Failure({.sentence = "A snapshot is cut short."});
            }
            waiting_ |= std::to_integer<std::uint64_t>(rest_.front()) << count_;
        }
        const auto value = static_cast<std::uint32_t>(waiting_ & ((std::uint64_t{1} << bits) - 1));
        waiting_ >>= bits;
        count_ -= bits;
        return value;
    }

    std::uint32_t read_small() { return read(static_cast<int>(read(5))); }

    glm::ivec3 read_three() {
        const int bits = read(1) == 1 ? static_cast<int>(read(5)) : 0;
        const glm::uvec3 folded{read(bits), read(bits), read(bits)};
        return glm::ivec3(folded >> 1u ^ (0u - (folded & 1u)));
    }

private:
    std::span<const std::byte> rest_;
    std::uint64_t waiting_ = 0;
    int count_ = 0;
};

} // namespace romp::net
