// Whole numbers packed into as few bits as they need.
#pragma once

#include "base/error.hpp"
#include "base/snapshot.hpp"

#include <bit>

namespace romp::net {

class BitWriter {
public:
    /// It adds to what `bytes` holds already.
    explicit BitWriter(Bytes bytes) : bytes_(std::move(bytes)) {}

    /// Up to 32 bits, which must be all that `value` has.
    void write(std::uint32_t value, int bits) {
        waiting_ |= std::uint64_t{value} << count_;
        for (count_ += bits; count_ >= 8; count_ -= 8, waiting_ >>= 8) {
            bytes_.push_back(static_cast<std::byte>(waiting_));
        }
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
        write(bits > 0 ? 1 | bits << 1 : 0, bits > 0 ? 6 : 1);
        write(folded.x, bits);
        write(folded.y, bits);
        write(folded.z, bits);
    }

    std::size_t size() const { return bytes_.size() + (count_ > 0 ? 1 : 0); }

    /// A place that it can go `back_to`.
    struct Mark {
        std::size_t size = 0;
        std::uint64_t waiting = 0;
        int count = 0;
    };
    Mark mark() const { return {bytes_.size(), waiting_, count_}; }
    void back_to(const Mark& mark) {
        bytes_.resize(mark.size);
        waiting_ = mark.waiting;
        count_ = mark.count;
    }

    Bytes bytes() && {
        write(0, (8 - count_) % 8);
        return std::move(bytes_);
    }

private:
    Bytes bytes_;
    std::uint64_t waiting_ = 0;
    int count_ = 0;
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
